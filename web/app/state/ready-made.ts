// The ready-made filter's run. It comes with the site, so it is never stored.

import { signal } from "@preact/signals";
import { READY_MADE, type SavedRun } from "../filter.ts";
import { readyFile } from "../worker/ready.ts";
import { warmUp } from "./lab-worker.ts";

/** Unset until it has arrived. */
export const readyRun = signal<SavedRun | undefined>(undefined);
/** Why it could not be opened. It is no alert, since the user may have come to drop a file. */
export const readyProblem = signal("");

let fetching: Promise<SavedRun> | undefined;

async function download(): Promise<SavedRun> {
  // A dropped file needs the classifier, so that has the connection first.
  await warmUp()
    .ask(async () => {})
    .catch(() => {});
  readyRun.value = { id: READY_MADE.run, files: [await readyFile()], tunedWords: [] };
  return readyRun.value;
}

export function fetchReadyRun(): Promise<SavedRun> {
  fetching ??= download().catch((error) => {
    fetching = undefined;
    throw error;
  });
  return fetching;
}
