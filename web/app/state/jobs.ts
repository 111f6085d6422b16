// One long job runs at a time. A new one, or the Cancel button, ends the one before.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { OnProgress, Progress } from "../worker/progress.ts";
import { type LabWorker, Stopped, warmUp } from "./lab-worker.ts";
import { problem, session } from "./session.ts";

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

export function cancelJob(): void {
  if (current?.worker !== session.value?.worker) current?.worker.stop();
  current = undefined;
  progress.value = undefined;
}

/** `worker` is stopped afterwards, unless the job has made it the session's. */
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
