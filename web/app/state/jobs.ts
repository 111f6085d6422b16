// Long jobs run one after another, each in a worker of its own, so that Cancel can end them.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { OnProgress, Progress } from "../worker/progress.ts";
import { freshWorker, type LabWorker, type RemoteLab, Stopped, warmUp } from "./lab-worker.ts";

export interface Job {
  worker: LabWorker;
  /** Waits, then stops the job here if it has been cancelled meanwhile. */
  wait<T>(step: T | Promise<T>): Promise<T>;
  ask<T>(question: (lab: RemoteLab, onProgress: OnProgress) => Promise<T>): Promise<T>;
}

export const progress = signal<Progress | undefined>(undefined);
export const problem = signal("");

let line = Promise.resolve();
let cancelling = new AbortController();

export function showProblem(error: unknown): void {
  if (!(error instanceof Stopped)) problem.value = (error as Error).message;
}

/** Ends the job at work, and those that wait. */
export function cancelJobs(): void {
  cancelling.abort(new Stopped());
  cancelling = new AbortController();
  line = Promise.resolve();
  progress.value = undefined;
}

function jobIn(worker: LabWorker, cancelled: AbortSignal): Job {
  const onProgress = proxy((update: Progress) => {
    if (!cancelled.aborted && progress.value) progress.value = update;
  });
  async function wait<T>(step: T | Promise<T>): Promise<T> {
    const result = await step;
    cancelled.throwIfAborted();
    return result;
  }
  async function ask<T>(question: (lab: RemoteLab, its: OnProgress) => Promise<T>): Promise<T> {
    const stop = (): void => worker.stop();
    cancelled.addEventListener("abort", stop);
    try {
      return await wait(worker.ask((lab) => question(lab, onProgress)));
    } finally {
      cancelled.removeEventListener("abort", stop);
    }
  }
  return { worker, wait, ask };
}

/** Gives nothing if it fails or is cancelled. `earlier` offers a worker that has its files open. */
export function runJob<T>(
  step: string,
  work: (job: Job) => Promise<T>,
  earlier?: () => LabWorker | undefined,
): Promise<T | undefined> {
  const cancelled = cancelling.signal;
  problem.value = "";
  const done = line.then(async () => {
    if (cancelled.aborted) return undefined;
    const offered = earlier?.();
    const worker = (offered?.isAlive ? offered : freshWorker()).hold();
    progress.value = { step, done: 0 };
    const result = await work(jobIn(worker, cancelled)).catch((error) => {
      if (!cancelled.aborted) showProblem(error);
      return undefined;
    });
    worker.release();
    if (!cancelled.aborted) progress.value = undefined;
    // Later, so that starting it does not hold up the results.
    setTimeout(warmUp, 300);
    return result;
  });
  line = done.then(() => {});
  return done;
}
