import {
  type Evaluation,
  type Label,
  load,
  type Message,
  type ModelInfo,
  type ModelName,
  type Report,
  type WordEvidence,
} from "../../engine/index.ts";
import { textOf } from "../../engine/messages.ts";
import { disposing } from "../../engine/native.ts";
import { csvBlob, predictionRows, wordProbsRows } from "../../readers/csv-export.ts";
import type { Purpose } from "../../readers/inspect.ts";
import { messageFrom } from "../../readers/pasted.ts";
import { read } from "../../readers/read.ts";
import { nameOf, type PickedFile } from "../picked-files.ts";
import { readStored, writeStored } from "../storage.ts";
import { Filters, type Judgement, type Lesson } from "./filters.ts";
import { type Input, Inspector, type Planned } from "./inspector.ts";
import { type Classified, classified, messageInFile } from "./new-messages.ts";
import { type Cell, type Charts, chartsOf, type MessagePage, messagesIn } from "./outcomes.ts";
import type { OnProgress } from "./progress.ts";
import { type CrossValidation, type Sample, type Settings, Study } from "./study.ts";
import { type Walkthrough, type WordRow, WordTable } from "./word-table.ts";

export interface Tested {
  report: Report;
  withoutCopies: ReturnType<Evaluation["withoutCopies"]>;
}

export interface Overview {
  name: string;
  models: ModelInfo[];
  /** Unset when the models came from storage or a file. */
  test?: { results: Record<ModelName, Tested>; samples: Sample[] };
}

const parsed = async (message: Message): Promise<Message> =>
  typeof message === "string" ? messageFrom(message) : message;

function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("Train a model first: drop a file, or try the example.");
  return value;
}

/** Everything that the page asks of the worker. A call that fails leaves the models as they were. */
export class Lab {
  readonly #inspector = new Inspector();
  #study: Study | undefined;
  #filters: Filters | undefined;
  #evaluations: Map<ModelName, Evaluation> | undefined;
  #wordTable: WordTable | undefined;

  inspect(input: Input, purpose: Purpose, onProgress: OnProgress): Promise<Planned> {
    return this.#inspector.plan(input, purpose, onProgress);
  }

  async #studyOf(input: Input, onProgress: OnProgress): Promise<Study> {
    return new Study(read(await this.#inspector.inspect(input, "training", onProgress)));
  }

  /** Readies a worker that has no models for work on the data. */
  async read(input: Input, onProgress: OnProgress): Promise<void> {
    this.#study = await this.#studyOf(input, onProgress);
  }

  async train(
    input: Input,
    settings: Settings,
    lessons: Lesson[],
    onProgress: OnProgress,
  ): Promise<Overview> {
    const study = await this.#studyOf(input, onProgress);
    const { models, evaluations } = study.trainAndTest(settings, onProgress);
    this.#use(new Filters(nameOf(input.files), models));
    this.#study = study;
    this.#evaluations = evaluations;
    // The test comes first, so no reported score has seen a lesson.
    for (const { message, label } of lessons) this.#filters?.mark(message, label);
    return this.overview();
  }

  async restore(): Promise<Overview | undefined> {
    const stored = await readStored();
    return stored && this.#use(await Filters.from(stored)).overview();
  }

  async openModel(file: File): Promise<Overview> {
    return this.#use(new Filters(file.name, [await load(file)])).overview();
  }

  #use(filters: Filters): this {
    this.#filters?.dispose();
    this.#filters = filters;
    this.#wordTable = undefined;
    return this;
  }

  store(): Promise<boolean> {
    return writeStored(present(this.#filters).stored());
  }

  overview(): Overview {
    const filters = present(this.#filters);
    const overview: Overview = { name: filters.name, models: filters.infos() };
    if (!this.#evaluations) return overview;
    const results = [...this.#evaluations].map(([name, evaluation]) => [
      name,
      { report: evaluation.report(), withoutCopies: evaluation.withoutCopies() },
    ]);
    const samples = present(this.#study).samples(this.#evaluation("tuned"));
    return { ...overview, test: { results: Object.fromEntries(results), samples } };
  }

  #evaluation(model: ModelName): Evaluation {
    return present(this.#evaluations?.get(model));
  }

  #words(): WordTable | undefined {
    const model = present(this.#filters).wordModel();
    this.#wordTable ??= model && new WordTable(model);
    return this.#wordTable;
  }

  setThreshold(model: ModelName, threshold: number): Overview {
    present(this.#filters).model(model).decide({ threshold });
    this.#evaluations?.set(model, this.#evaluation(model).at(threshold));
    return this.overview();
  }

  async judge(model: ModelName, message: Message): Promise<Judgement> {
    const read = await parsed(message);
    return present(this.#filters).judge(model, read);
  }

  /** Returns the message as it was learned. */
  async mark(message: Message, label?: Label): Promise<Message> {
    const read = await parsed(message);
    present(this.#filters).mark(read, label);
    this.#wordTable = undefined;
    return read;
  }

  messageAt(row: number): Message {
    return present(this.#study).read.messages[row] as Message;
  }

  messageInFile(file: PickedFile): Promise<Message> {
    return messageInFile(file);
  }

  messagesIn(model: ModelName, cell: Cell, search: string, range: [number, number]): MessagePage {
    return messagesIn(
      this.#evaluation(model),
      present(this.#study).read.messages,
      cell,
      search,
      range,
    );
  }

  charts(model: ModelName): Charts {
    return chartsOf(this.#evaluation(model));
  }

  strongestWords(model: ModelName): Record<Label, WordEvidence[]> {
    return present(this.#filters).strongestWords(model);
  }

  searchWords(query: string): { total: number; rows: WordRow[] } | undefined {
    return this.#words()?.search(query, present(this.#filters).tunedWords());
  }

  async walkThrough(message: Message): Promise<Walkthrough | undefined> {
    const text = textOf(await parsed(message));
    return this.#words()?.walkThrough(text);
  }

  crossValidate(settings: Settings, onProgress: OnProgress): CrossValidation[] {
    return present(this.#study).crossValidate(settings, onProgress);
  }

  thresholdFor(
    model: ModelName,
    share: number,
    settings: Settings,
    onProgress: OnProgress,
  ): number {
    return present(this.#study).thresholdFor(model, share, settings, onProgress);
  }

  modelFile(model: ModelName): Blob {
    return new Blob([present(this.#filters).model(model).save()]);
  }

  fullModelFile(
    { model, threshold }: ModelInfo,
    settings: Settings,
    lessons: Lesson[],
    onProgress: OnProgress,
  ): Blob {
    return disposing(
      present(this.#study).trainOnAll(model, threshold, settings, onProgress),
      (full) => {
        for (const { message, label } of lessons) full.learn(message, label);
        return new Blob([full.save()]);
      },
    );
  }

  async classify(modelFile: Blob, input: Input, onProgress: OnProgress): Promise<Classified> {
    const inspection = await this.#inspector.inspect(input, "classifying", onProgress);
    return classified(modelFile, inspection, input.answers);
  }

  predictionsCsv(model: ModelName): Blob {
    return csvBlob(predictionRows(present(this.#study).read.messages, this.#evaluation(model)));
  }

  wordProbsCsv(): Blob {
    return csvBlob(wordProbsRows(present(this.#words()).wordProbs()));
  }

  /** JSON, because CSV for spreadsheets would alter a text that starts like a formula. */
  messagesJson(): Blob {
    const { messages, labels } = present(this.#study).read;
    return new Blob(
      messages.map(
        (message, row) => `${JSON.stringify({ label: labels[row], text: textOf(message) })}\n`,
      ),
    );
  }
}
