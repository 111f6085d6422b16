// Everything that replaces or changes the models.

import { batch } from "@preact/signals";
import type { Label, Message } from "../../engine/messages.ts";
import type { ModelName } from "../../engine/settings.ts";
import type { PickedFile } from "../picked-files.ts";
import { clearStored } from "../storage.ts";
import type { Lesson } from "../worker/filters.ts";
import type { Input } from "../worker/inspector.ts";
import type { Overview } from "../worker/lab.ts";
import type { Settings } from "../worker/study.ts";
import { cancelJob, hold, type Job, progress, runJob, showProblem } from "./jobs.ts";
import { type Ask, freshWorker, type LabWorker, Stopped, warmUp } from "./lab-worker.ts";
import { newInput, obstacleIn, reviser } from "./revisions.ts";
import {
  classifying,
  type Data,
  draft,
  isStored,
  lessons,
  message,
  openCell,
  overview,
  problem,
  type Session,
  session,
  settings,
} from "./session.ts";

const LARGE_CHARACTERS = 4_000_000;

/** The last settings that worked, for when the form holds a bad one. */
const usableSettings = (): Settings => session.value?.data?.settings ?? settings.value;

const inputOf = ({ id, files, answers }: Input): Input => ({ id, files, answers });

export function ask<T>(what: Ask<T>): Promise<T> {
  return session.value?.worker.ask(what) ?? Promise.reject(new Stopped());
}

export async function store(): Promise<void> {
  isStored.value = await ask((lab) => lab.store()).catch((error) => error instanceof Stopped);
}

function adopt(next: Session | undefined, summary?: Overview, taught: Lesson[] = []): void {
  if (next) next.worker.onCrash = recover;
  const earlierFiles = session.value?.data?.files;
  batch(() => {
    hold(session, next);
    overview.value = summary;
    lessons.value = taught;
    if (next?.data?.files !== earlierFiles) openCell.value = undefined;
  });
}

async function recover(crash: Error): Promise<void> {
  adopt(undefined);
  await restoreModels();
  problem.value = `${crash.message} ${session.value ? "Your stored models are back." : "Add your data again."}`;
}

async function trainIn(
  worker: LabWorker,
  data: Data,
  job: Job,
  keepsLessons: boolean,
): Promise<void> {
  const taught = keepsLessons ? lessons.value : [];
  const trained = await job.wait(
    worker.ask((lab) => lab.train(inputOf(data), data.settings, taught, job.onProgress)),
  );
  // The user may have gone on correcting while it trained.
  if (keepsLessons && taught !== lessons.value) return trainIn(worker, data, job, true);
  adopt({ worker, data }, trained, taught);
  store();
}

/** Trains, unless the plan has a question or lacks a class. Until then it is the draft. */
async function planIn(worker: LabWorker, input: Input, job: Job): Promise<void> {
  const planned = await job.wait(
    worker.ask((lab) => lab.inspect(input, "training", job.onProgress)),
  );
  const reading = { ...input, ...planned };
  const keep = (): void => hold(draft, { ...reading, worker });
  if (obstacleIn(planned.plan)) return keep();
  if (input.id === (draft.value ?? session.value?.data)?.id) keep();

  const isLarge = planned.characters > LARGE_CHARACTERS;
  const data = { ...reading, isLarge, settings: usableSettings() };
  const train = async (trainer: LabWorker, its: Job): Promise<void> => {
    await trainIn(trainer, data, its, input.id === session.value?.data?.id);
    hold(draft, undefined);
  };
  if (isLarge && worker === session.value?.worker) {
    const other = freshWorker();
    return runJob("Training", other, (its) => train(other, its));
  }
  await train(worker, job).catch((error) => {
    // Too few messages, say, can be put right by adding files.
    if (worker.isAlive && !(error instanceof Stopped)) keep();
    throw error;
  });
}

export function openData(picked: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
  const worker = freshWorker();
  return runJob("Reading", worker, async (job) => {
    const files = await job.wait(Promise.resolve(picked));
    const [first] = files;
    if (files.length === 1 && first?.path.endsWith(".spamlab"))
      return useModelFile(worker, first.file, job);
    await planIn(worker, await job.wait(newInput(files)), job);
  });
}

export const reviseData = reviser(
  () => draft.value ?? session.value?.data,
  (input) => {
    const holder = (draft.value ?? session.value)?.worker;
    const worker = holder?.isAlive ? holder : freshWorker();
    return runJob("Reading", worker, (job) => planIn(worker, input, job));
  },
);

export function dismissDraft(): void {
  cancelJob();
  hold(draft, undefined);
}

/** Large data is read again in a worker of its own, so the page's models stay usable meanwhile. */
export function runOnData(
  step: string,
  work: (worker: LabWorker, data: Data, job: Job) => Promise<void>,
): Promise<void> {
  const { worker: here, data } = session.value ?? {};
  if (!here || !data) return Promise.resolve();
  const worker = data.isLarge ? freshWorker() : here;
  return runJob(step, worker, async (job) => {
    if (worker !== here)
      await job.wait(worker.ask((lab) => lab.read(inputOf(data), job.onProgress)));
    await work(worker, data, job);
  });
}

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  const wanted = { ...settings.value, ...change };
  settings.value = wanted;
  await runOnData("Training", (worker, data, job) =>
    trainIn(worker, { ...data, settings: wanted }, job, true),
  );
  // After a refusal or a cancel, the form goes back to the settings behind the results.
  if (settings.value === wanted) settings.value = usableSettings();
}

async function useModelFile(worker: LabWorker, file: File, job: Job): Promise<void> {
  adopt({ worker }, await job.wait(worker.ask((lab) => lab.openModel(file))));
  await store();
}

export function openModel(file: File): Promise<void> {
  const worker = freshWorker();
  return runJob("Opening", worker, (job) => useModelFile(worker, file, job));
}

export async function restoreModels(): Promise<void> {
  const worker = warmUp();
  const restored = await worker.ask((lab) => lab.restore()).catch(showProblem);
  // A file that was dropped meanwhile has taken this worker, and wins.
  if (restored && !progress.value && !session.value && worker === warmUp())
    adopt({ worker: freshWorker() }, restored);
}

export async function setThreshold(model: ModelName, threshold: number): Promise<void> {
  overview.value = await ask((lab) => lab.setThreshold(model, threshold));
}

/** Marks the typed message. With no label, takes its mark back. */
export async function mark(label?: Label): Promise<void> {
  const typed = message.value;
  const marked = await ask((lab) => lab.mark(typed, label));
  const isOther = (lesson: Lesson): boolean =>
    JSON.stringify(lesson.message) !== JSON.stringify(marked);
  lessons.value = [
    ...lessons.value.filter(isOther),
    ...(label ? [{ message: marked, label }] : []),
  ];
  await store();
  overview.value = await ask((lab) => lab.overview());
}

export async function tryMessage(find: Ask<Message>): Promise<void> {
  message.value = await ask(find);
}

export async function forgetEverything(): Promise<void> {
  cancelJob();
  session.value?.worker.stop();
  // Where storage is blocked, there was nothing to remove.
  await clearStored().catch((error) => isStored.value && showProblem(error));
  batch(() => {
    adopt(undefined);
    hold(draft, undefined);
    hold(classifying, undefined);
    message.value = "";
    openCell.value = undefined;
  });
}
