// One long job runs at a time. A new one, or the Cancel button, ends the one before.

import { type Signal, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { OnProgress, Progress } from "../worker/progress.ts";
import { type LabWorker, Stopped, warmUp } from "./lab-worker.ts";
import { classifying, draft, problem, session } from "./session.ts";

export interface Job {
  /** Waits, then stops the job here if it has been cancelled meanwhile. */
  wait<T>(step: Promise<T>): Promise<T>;
  onProgress: OnProgress;
}

export const progress = signal<Progress | undefined>(undefined);

let current: { worker: LabWorker } | undefined;

export function showProblem(error: unknown): void {
  if (!(error instanceof Stopped)) problem.value = (error as Error).message;
}

export function stopIfUnused(worker: LabWorker | undefined): void {
  if (![session, draft, classifying].some(({ value }) => value?.worker === worker)) worker?.stop();
}

/** Replaces something that keeps a worker alive. */
export function hold<T extends { worker: LabWorker }>(
  holder: Signal<T | undefined>,
  next: T | undefined,
): void {
  const earlier = holder.value?.worker;
  holder.value = next;
  stopIfUnused(earlier);
}

export function cancelJob(): void {
  stopIfUnused(current?.worker);
  current = undefined;
  progress.value = undefined;
}

/** `worker` is stopped afterwards, unless the page then holds it. */
export async function runJob(
  step: string,
  worker: LabWorker,
  work: (job: Job) => Promise<void>,
): Promise<void> {
  cancelJob();
  const self = { worker };
  current = self;
  problem.value = "";
  progress.value = { step, done: 0 };
  try {
    await work({
      async wait(pending) {
        const result = await pending;
        if (current !== self) throw new Stopped();
        return result;
      },
      onProgress: proxy((update: Progress) => {
        if (current === self) progress.value = update;
      }),
    });
  } catch (error) {
    if (current === self) showProblem(error);
  }
  if (current !== self) return;
  cancelJob();
  // Later, so that starting it does not hold up the results.
  setTimeout(warmUp, 500);
}
