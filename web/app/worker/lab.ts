import { proxy, type Remote } from "comlink";
import {
  type Label,
  load,
  type Message,
  type ModelInfo,
  type ModelName,
  type WordEvidence,
} from "../../engine/index.ts";
import { asItStands } from "../../engine/raw-mail.ts";
import { csvBlob, predictionRows, wordProbsRows } from "../../readers/csv-export.ts";
import type { Purpose } from "../../readers/inspect.ts";
import { messageFrom } from "../../readers/pasted.ts";
import { type Filter, type SavedRun, type Settings, settingsKey, type View } from "../filter.ts";
import type { Labelling } from "../labelling.ts";
import { nameOf, type PickedFile } from "../picked-files.ts";
import type { Comparison } from "./comparison/compare.ts";
import { resultsAmong } from "./comparison/results.ts";
import { type Input, Inspector, type Planned } from "./inspector.ts";
import { type Judgement, judge } from "./judgement.ts";
import { type Classified, classified, messageInFile } from "./new-messages.ts";
import {
  type Charts,
  chartsOf,
  type MatrixCell,
  type MessagePage,
  messagesIn,
} from "./outcomes.ts";
import { type OnProgress, reporter } from "./progress.ts";
import type { Desk } from "./queue/desk.ts";
import type { Prepared } from "./queue/material.ts";
import { type Overview, Run } from "./run.ts";
import { type NewTest, taught, testAnew } from "./saved-run.ts";
import { type CrossValidation, type SampleMessage, type Studied, Study } from "./study.ts";
import { type Walkthrough, walkThrough, wordProbsOf } from "./word-table.ts";
import { type FoundWords, findWords, strongestWords, wordsToKeep } from "./words.ts";

const parsed = async (message: Message): Promise<Message> =>
  typeof message === "string" ? messageFrom(message) : message;

/** Everything that the page asks of the worker. It adds runs, and never replaces one. */
export class Lab {
  readonly #inspector = new Inspector();
  readonly #runs = new Map<string, Run>();

  #run({ run }: View): Run {
    const found = this.#runs.get(run);
    if (!found) throw new Error("That filter is not open here.");
    return found;
  }

  /** `data` is the fingerprint that the messages had before. */
  async #study(input?: Input, data?: string, onProgress: OnProgress = () => {}): Promise<Study> {
    const study = input && Study.of(await this.#inspector.inspect(input, "training", onProgress));
    if (study && (data ?? study.fingerprint) === study.fingerprint) return study;
    throw new Error("The messages are not here as they were. Add their files again.");
  }

  plan(input: Input, purpose: Purpose, onProgress: OnProgress): Promise<Planned> {
    return this.#inspector.plan(input, purpose, onProgress);
  }

  async fingerprint(input: Input): Promise<string> {
    return (await this.#study(input)).fingerprint;
  }

  async train(input: Input, settings: Settings, onProgress: OnProgress): Promise<SavedRun> {
    const study = await this.#study(input, undefined, onProgress);
    const { models, tests } = await study.trainAndTest(settings, onProgress);
    const saved = {
      id: `${study.fingerprint} ${settingsKey(settings)}`,
      files: models.map((model) => model.save()),
      tunedWords: wordsToKeep(models),
      training: { data: study.fingerprint, counts: study.counts, settings },
      tests,
    };
    this.#runs.set(saved.id, new Run(saved, models, async () => study));
    return saved;
  }

  async open(saved: SavedRun, input?: Input): Promise<void> {
    const models = await Promise.all(saved.files.map(load));
    let study: Promise<Study> | undefined;
    const studyOnce = (): Promise<Study> => {
      study ??= this.#study(input, saved.training?.data);
      return study;
    };
    this.#runs.set(saved.id, new Run(saved, models, studyOnce));
  }

  async openModel(file: File): Promise<SavedRun> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // A model file ends in its checksum.
    const saved = { id: `file ${bytes.subarray(-8).join(".")}`, files: [bytes], tunedWords: [] };
    await this.open(saved);
    return saved;
  }

  overview(view: View): Overview {
    return this.#run(view).overview(view);
  }

  async judge(view: View, name: ModelName, message: Message): Promise<Judgement> {
    const read = await parsed(message);
    return judge(this.#run(view).model(view, name), read);
  }

  modelFile(view: View, name: ModelName): Blob {
    return new Blob([this.#run(view).model(view, name).save()]);
  }

  charts(view: View, name: ModelName): Charts {
    const run = this.#run(view);
    return run.remembered("charts", [name], () => chartsOf(run.evaluation(view, name)));
  }

  #words(view: View, name: ModelName): Parameters<typeof strongestWords> {
    const run = this.#run(view);
    return [run.model(view, name), name === "tuned" ? run.saved.tunedWords : []];
  }

  strongestWords(view: View, name: ModelName): Record<Label, WordEvidence[]> {
    return this.#run(view).remembered("strongest words", [name, view.corrections], () =>
      strongestWords(...this.#words(view, name)),
    );
  }

  findWords(view: View, name: ModelName, search: string): FoundWords {
    return this.#run(view).remembered("found words", [name, view.corrections, search], () =>
      findWords(...this.#words(view, name), search),
    );
  }

  /** `name` is a word model's. */
  async walkThrough(view: View, name: ModelName, message: Message): Promise<Walkthrough> {
    const read = await parsed(message);
    return walkThrough(this.#run(view).model(view, name), read);
  }

  wordProbsCsv(view: View, name: ModelName): Blob {
    return csvBlob(wordProbsRows(wordProbsOf(this.#run(view).model(view, name))));
  }

  // These need the run's messages.

  async samples(view: View): Promise<SampleMessage[]> {
    return (await this.#run(view).study()).samples(this.#run(view).evaluation(view, "tuned"));
  }

  async messageAt(view: View, row: number): Promise<Message> {
    return asItStands((await this.#run(view).study()).messages.at(row));
  }

  async messagesIn(
    view: View,
    name: ModelName,
    cell: MatrixCell,
    search: string,
    range: [number, number],
  ): Promise<MessagePage> {
    const { messages } = await this.#run(view).study();
    return messagesIn(this.#run(view).evaluation(view, name), messages, cell, search, range);
  }

  async predictionsCsv(view: View, name: ModelName): Promise<Blob> {
    const { messages } = await this.#run(view).study();
    return csvBlob(predictionRows(messages, this.#run(view).evaluation(view, name)));
  }

  async messagesJson(view: View): Promise<Blob> {
    return (await this.#run(view).study()).asJsonLines();
  }

  // These are long, so they are given their files and run in a worker of their own.

  async crossValidate(
    { input, data, settings }: Studied,
    its: OnProgress,
  ): Promise<CrossValidation[]> {
    return (await this.#study(input, data, its)).crossValidate(settings, its);
  }

  async thresholdFor(
    studied: Studied,
    name: ModelName,
    share: number,
    its: OnProgress,
  ): Promise<number> {
    const study = await this.#study(studied.input, studied.data, its);
    return study.thresholdFor(name, share, studied.settings, its);
  }

  async fullModelFile(studied: Studied, name: ModelName, its: OnProgress): Promise<Blob> {
    const study = await this.#study(studied.input, studied.data, its);
    return new Blob([await study.fileOfAll(name, studied.settings, studied.view, its)]);
  }

  async compare(
    studied: Studied,
    info: ModelInfo,
    file: File,
    its: OnProgress,
  ): Promise<Comparison> {
    const { compare } = await import("./comparison/compare.ts");
    const study = await this.#study(studied.input, studied.data, its);
    return compare(file, study, studied.settings, info, reporter("Comparing", its));
  }

  async test(saved: SavedRun, filter: Filter, input: Input, its: OnProgress): Promise<NewTest> {
    const study = await this.#study(input, undefined, its);
    its({ step: "Testing", done: 0 });
    return testAnew(saved, filter, study);
  }

  async teach(saved: SavedRun, input: Input, its: OnProgress): Promise<SavedRun> {
    const study = await this.#study(input, undefined, its);
    const run = await taught(saved, study, nameOf(input.files), its);
    // From its files, so that it lists the same words now as after a reload.
    await this.open(run);
    return run;
  }

  async classify(modelFile: Blob, input: Input, onProgress: OnProgress): Promise<Classified> {
    return classified(modelFile, await this.#inspector.inspect(input, "classifying", onProgress));
  }

  async prepareQueue(kind: Labelling["kind"], input: Input, its: OnProgress): Promise<Prepared> {
    const { prepare } = await import("./queue/desk.ts");
    return prepare(kind, await this.#inspector.inspect(input, "training", its), its);
  }

  async desk(material: Blob): Promise<Remote<Desk>> {
    const { Desk } = await import("./queue/desk.ts");
    return proxy(await Desk.open(material)) as unknown as Remote<Desk>;
  }

  resultsAmong(files: PickedFile[]): Promise<number> {
    return resultsAmong(files.map(({ file }) => file));
  }

  messageInFile(file: PickedFile): Promise<Message> {
    return messageInFile(file);
  }
}
