// A data set, and the training and testing done on it.

import {
  Dataset,
  type Evaluation,
  type Label,
  load,
  type Message,
  type Model,
  type ModelName,
  type Report,
  type Spread,
  type TrainOptions,
} from "../../engine/index.ts";
import { type MessageList, textOf } from "../../engine/messages.ts";
import { disposing } from "../../engine/native.ts";
import { only, SPLITTING, TRAINING } from "../../engine/options.ts";
import { asItStands } from "../../engine/raw-mail.ts";
import { MODEL_NAMES } from "../../engine/settings.ts";
import type { Inspection } from "../../readers/inspect.ts";
import { type Counts, countsOf } from "../../readers/plan.ts";
import { read } from "../../readers/read.ts";
import type { SavedRun, Settings, Training, View } from "../filter.ts";
import type { Input } from "./inspector.ts";
import { type OnProgress, reporter } from "./progress.ts";
import { readyFile } from "./ready.ts";

/** What another worker needs in order to work on a run's messages. */
export interface Studied extends Training {
  input: Input;
  view: View;
}

export interface SampleMessage {
  row: number;
  label: Label;
  start: string;
}

export interface CrossValidation {
  model: ModelName;
  report: Report;
  accuracy: Spread;
}

const BEST_FIRST = MODEL_NAMES.toReversed();
const FOLDS = 5;
const SAMPLES_PER_CLASS = 2;

const studies = new WeakMap<Inspection, Study>();

let readyMade: Model | undefined;

async function optionsFor(model: ModelName, settings: Settings): Promise<TrainOptions> {
  const options = { ...only(TRAINING, settings), model };
  if (model !== "tuned" || !settings.onReadyMade) return options;
  readyMade ??= await load(await readyFile());
  return { ...options, base: readyMade };
}

const optionsForAll = (settings: Settings): Promise<TrainOptions[]> =>
  Promise.all(BEST_FIRST.map((model) => optionsFor(model, settings)));

export class Study {
  readonly messages: MessageList;
  readonly data: Dataset;
  readonly counts: Counts;
  readonly fingerprint: string;
  readonly #labels: Label[];

  private constructor(inspection: Inspection) {
    ({ messages: this.messages, labels: this.#labels } = read(inspection));
    this.counts = countsOf(inspection.plan.entries);
    this.data = new Dataset(this.messages, this.#labels);
    this.fingerprint = this.data.fingerprint();
  }

  static of(inspection: Inspection): Study {
    const study = studies.get(inspection) ?? new Study(inspection);
    studies.set(inspection, study);
    return study;
  }

  async trainAndTest(
    settings: Settings,
    onProgress: OnProgress,
  ): Promise<{ models: Model[]; tests: SavedRun["tests"] }> {
    const split = this.data.split(only(SPLITTING, settings));
    const tests = {} as NonNullable<SavedRun["tests"]>;
    const options = await optionsForAll(settings);
    const test = this.data.tester(split);
    const models = BEST_FIRST.map((name, at) => {
      const report = reporter(`Training ${name}`, onProgress);
      report(0);
      const model = this.data.train({ ...options[at], onProgress: report }, split.train);
      onProgress({ step: `Testing ${name}`, done: 1 });
      tests[name] = test(model).folds;
      return model;
    });
    return { models, tests };
  }

  test(model: Model): Evaluation {
    return model.test(this.messages, this.#labels);
  }

  teach(model: Model, onProgress: OnProgress): void {
    const report = reporter(`Teaching ${model.info().model}`, onProgress);
    report(0);
    model.teach(this.messages, this.#labels, { onProgress: report });
  }

  async crossValidate(settings: Settings, onProgress: OnProgress): Promise<CrossValidation[]> {
    const options = await optionsForAll(settings);
    return BEST_FIRST.map((model, at) => {
      const report = reporter(`Cross-validating ${model}`, onProgress);
      const evaluation = this.data.evaluate({
        ...only(SPLITTING, settings),
        ...options[at],
        folds: FOLDS,
        onProgress: report,
      });
      return { model, report: evaluation.report(), accuracy: evaluation.spread().accuracy };
    });
  }

  async thresholdFor(
    model: ModelName,
    share: number,
    settings: Settings,
    onProgress: OnProgress,
  ): Promise<number> {
    const { train } = this.data.split(only(SPLITTING, settings));
    const options = {
      ...(await optionsFor(model, settings)),
      onProgress: reporter("Choosing a threshold", onProgress),
    };
    return this.data.thresholdChooser(options, train)(share);
  }

  /** A model file, trained on the held-out messages too. */
  async fileOfAll(
    name: ModelName,
    settings: Settings,
    view: View,
    onProgress: OnProgress,
  ): Promise<Uint8Array<ArrayBuffer>> {
    const report = reporter("Training on every message", onProgress);
    const options = {
      ...(await optionsFor(name, settings)),
      threshold: view.thresholds[name],
      onProgress: report,
    };
    return disposing(this.data.train(options), (model) => {
      for (const { message, label } of view.corrections)
        if (label) model.learn(asItStands(message), label);
      return model.save();
    });
  }

  /** JSON, because CSV for spreadsheets would alter a text that starts like a formula. */
  asJsonLines(): Blob {
    const lineOf = (message: Message, row: number): string =>
      `${JSON.stringify({ label: this.#labels[row], text: textOf(message) })}\n`;
    return new Blob(this.messages.map(lineOf));
  }

  /** A few held-out messages to try, with no copy in the training part where possible. */
  samples({ rows, folds }: Evaluation): SampleMessage[] {
    const first = Array.from(rows.subarray(0, 2000), (row, at) => {
      const text = textOf(this.messages.at(row));
      const isHandy = folds[0]?.unseen[at] && text.length >= 30 && text.length <= 400;
      return {
        row,
        label: this.#labels[row] as Label,
        start: text.slice(0, 80),
        rank: isHandy ? 0 : 1,
      };
    }).sort((a, b) => a.rank - b.rank);
    return ["spam", "ham"].flatMap((label) =>
      first.filter((sample) => sample.label === label).slice(0, SAMPLES_PER_CLASS),
    );
  }
}
