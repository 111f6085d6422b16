// What the user can do with the filter on screen.

import { signal } from "@preact/signals";
import type { Label, Message, ModelName } from "../../engine/index.ts";
import { type Correction, type Filter, messageKey } from "../filter.ts";
import type { PickedFile } from "../picked-files.ts";
import type { OnProgress } from "../worker/progress.ts";
import type { Studied } from "../worker/study.ts";
import { classifying } from "./classifying.ts";
import { changeFilter, forgettings } from "./filters.ts";
import { cancelJobs, runJob, showProblem } from "./jobs.ts";
import { type LabWorker, type RemoteLab, Stopped, warmUp } from "./lab-worker.ts";
import { labelled, lastTest } from "./labelled.ts";
import {
  ask,
  caughtUp,
  choose,
  filter,
  type Question,
  readings,
  shown,
  shownOwn,
} from "./shown.ts";
import { draft, openFiles } from "./training.ts";

/** What is in the message box. */
export const message = signal<Message>("");

function change(how: (filter: Filter) => Partial<Filter>): void {
  if (filter.value) changeFilter(filter.value.id, how);
}

export function switchTo(id: string): void {
  cancelJobs();
  changeFilter(id, () => ({ usedAt: Date.now() }));
  choose(id);
}

export const chooseModel = (model: ModelName): void => change(() => ({ model }));

export function setThreshold(model: ModelName, threshold: number): void {
  change(({ thresholds }) => ({ thresholds: { ...thresholds, [model]: threshold } }));
}

const without = (corrections: Correction[], corrected: Message): Correction[] =>
  corrections.filter((other) => messageKey(other.message) !== messageKey(corrected));

/** `corrected` is a judgement's message, which for a pasted e-mail is not the text in the box. */
export function correct(corrected: Message, label: Label): void {
  change(({ corrections }) => ({
    corrections: [...without(corrections, corrected), { message: corrected, label }],
  }));
}

export function undoCorrection(corrected: Message): void {
  change(({ corrections }) => {
    const others = without(corrections, corrected);
    // One that is not listed came inside a model file, and has to be taken back from there.
    const isListed = others.length < corrections.length;
    return { corrections: isListed ? others : [...others, { message: corrected }] };
  });
}

export async function tryMessage(find: Question<Message>): Promise<void> {
  await ask(find).then((found) => {
    message.value = found;
  }, showProblem);
}

/** On the opening page, files that are not one message go where any other drop goes. */
export async function tryFiles(files: PickedFile[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (shownOwn.value) return tryMessage((lab) => lab.messageInFile(file));
  if (files.length > 1) return openFiles(files);
  try {
    message.value = await warmUp().ask((lab) => lab.messageInFile(file));
  } catch (error) {
    if (!(error instanceof Stopped)) await openFiles(files);
  }
}

/** Long work on the run's messages. It waits for a new run if one is coming, and names its own. */
export function study<T>(
  step: string,
  work: (lab: RemoteLab, studied: Studied, onProgress: OnProgress) => Promise<T>,
  earlier?: () => LabWorker | undefined,
): Promise<{ run: string; result: T } | undefined> {
  return runJob(
    step,
    async (job) => {
      await job.wait(caughtUp());
      const { reading, overview, view } = shown.value ?? {};
      if (!reading || !overview?.training || !view) return undefined;
      const studied = { ...overview.training, input: reading.input, view };
      return { run: view.run, result: await job.ask((lab, its) => work(lab, studied, its)) };
    },
    earlier,
  );
}

forgettings.subscribe(() => {
  cancelJobs();
  draft.set();
  classifying.set();
  labelled.set();
  lastTest.value = undefined;
  readings.clear();
  message.value = "";
});
