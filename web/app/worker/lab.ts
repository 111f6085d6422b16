import {
  type Classification,
  Dataset,
  type Evaluation,
  type Model,
  type Report,
} from "../../engine/index.ts";
import {
  MODEL_NAMES,
  type ModelName,
  type ModelOptions,
  type SplitOptions,
} from "../../engine/settings.ts";
import { csvChunks, predictionRows } from "../../readers/export.ts";
import { type LabelledMessages, readLabelled } from "../../readers/index.ts";

export type Settings = Required<Omit<ModelOptions, "model"> & SplitOptions>;

export interface Results {
  name: string;
  counts: LabelledMessages["counts"];
  reports: Record<ModelName, Report>;
}

interface Trained {
  name: string;
  read: LabelledMessages;
  data: Dataset;
  runs: Record<ModelName, { model: Model; evaluation: Evaluation }>;
}

function perModel<T>(make: (name: ModelName) => T): Record<ModelName, T> {
  return Object.fromEntries(MODEL_NAMES.map((name) => [name, make(name)])) as Record<ModelName, T>;
}

/** Everything the page asks of the worker. A call that fails leaves the models as they were. */
export class Lab {
  #trained: Trained | undefined;

  get #current(): Trained {
    if (!this.#trained) throw new Error("Train a model first: drop a file, or try the example.");
    return this.#trained;
  }

  async open(file: File, settings: Settings): Promise<Results> {
    const bytes = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
    const read = await readLabelled({ name: file.name, bytes });
    return this.#train(
      { name: file.name, read, data: new Dataset(read.messages, read.labels) },
      settings,
    );
  }

  retrain(settings: Settings): Results {
    return this.#train(this.#current, settings);
  }

  classify(model: ModelName, text: string): Classification {
    return this.#current.runs[model].model.classify(text);
  }

  predictionsCsv(model: ModelName): Blob {
    const { read, runs } = this.#current;
    return new Blob([...csvChunks(predictionRows(read.messages, runs[model].evaluation))]);
  }

  #train({ name, read, data }: Omit<Trained, "runs">, settings: Settings): Results {
    const split = data.split(settings);
    const runs = perModel((modelName) => {
      const model = data.train({ ...settings, model: modelName }, split.train);
      return { model, evaluation: data.test(model, split) };
    });
    this.#trained = { name, read, data, runs };
    return {
      name,
      counts: read.counts,
      reports: perModel((model) => runs[model].evaluation.report()),
    };
  }
}
