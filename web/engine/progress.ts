// `onProgress` runs in the middle of the core's work, which holds on to data sets and models.

import { SpamlabError } from "./errors.ts";

export type OnProgress = (done: number) => void;

let isReporting = false;

export function requireIdle(): void {
  if (isReporting) {
    throw new SpamlabError(
      "Models and data sets cannot be made, used or disposed of inside onProgress.",
    );
  }
}

/**
 * Runs the core's `work`, whose callback says whether to go on. An error that unwound through the
 * core would leak its stack, so one from `onProgress` is held until the core has returned.
 */
export function reporting<Result>(
  onProgress: OnProgress | undefined,
  work: (report: (done: number) => boolean) => Result,
): Result {
  const thrown: unknown[] = [];
  const report = (done: number): boolean => {
    isReporting = true;
    try {
      onProgress?.(done);
    } catch (error) {
      thrown.push(error);
    }
    isReporting = false;
    return thrown.length === 0;
  };
  try {
    return work(report);
  } catch (error) {
    throw thrown.length > 0 ? thrown[0] : error;
  }
}
