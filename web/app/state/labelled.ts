// Labelled messages test a filter, or teach it. Neither changes it: teaching makes another.

import { signal } from "@preact/signals";
import type { Filter, SavedRun } from "../filter.ts";
import { nameOf, type PickedFile } from "../picked-files.ts";
import type { Input } from "../worker/inspector.ts";
import type { NewTest } from "../worker/saved-run.ts";
import { allFilters, filters, runOf } from "./filters.ts";
import { type Job, runJob } from "./jobs.ts";
import { adding, NO_INPUT, planned, type Reading, type Revision, slotFor } from "./revisions.ts";
import { adopt, draft, freeName } from "./training.ts";

/** Files that were brought only to test or teach. They stay while filters are switched. */
export const labelled = slotFor<Reading>();
export const lastTest = signal<(NewTest & { filterId: string; input: Input }) | undefined>(
  undefined,
);

async function read(job: Job, input: ReturnType<Revision>): Promise<void> {
  labelled.set({ ...(await planned(job, input, "training")), worker: job.worker });
}

export function openLabelled(files: PickedFile[] | Promise<PickedFile[]>): void {
  // Files left on show could pass for those that are then refused.
  labelled.set();
  runJob("Reading", (job) => read(job, adding(files)(NO_INPUT)));
}

export function reviseLabelled(revision: Revision): void {
  const work = async (job: Job): Promise<void> =>
    labelled.value && read(job, revision(labelled.value.input));
  runJob("Reading", work, () => labelled.value?.worker);
}

const slotWith = (input: Input) => [labelled, draft].find(({ value }) => value?.input === input);

function filterOf(id: string): Filter {
  const found = allFilters.value?.find((filter) => filter.id === id);
  if (!found) throw new Error("That filter has been deleted.");
  return found;
}

function withRun(
  id: string,
  input: Input,
  work: (job: Job, run: SavedRun) => Promise<void>,
): Promise<void> {
  const start = async (job: Job): Promise<void> => {
    const run = await job.wait(runOf(filterOf(id).id));
    if (run) await work(job, run);
  };
  return runJob("Reading", start, () => slotWith(input)?.value?.worker);
}

export function test(filterId: string, input: Input): Promise<void> {
  return withRun(filterId, input, async (job, run) => {
    const made = await job.ask((lab, its) => lab.test(run, filterOf(filterId), input, its));
    lastTest.value = { ...made, filterId, input };
  });
}

const choicesOf = ({ run, model, thresholds, corrections }: Filter): string =>
  JSON.stringify([run, model, thresholds, corrections]);

/** The taught filter has no `data`, so no file finds it again, and nothing retrains it. */
export function teach(filterId: string, input: Input): Promise<void> {
  return withRun(filterId, input, async (job, earlier) => {
    const run = await job.ask((lab, its) => lab.teach(earlier, input, its));
    // Read only now, to keep a correction that was made meanwhile.
    const pupil = filterOf(filterId);
    const name = freeName(`${pupil.name.replace(/\.spamlab$/, "")} + ${nameOf(input.files)}`);
    const fresh = { ...pupil, id: `${run.id} ${Date.now()}`, run: run.id, name };
    // The same teaching finds its filter again, unless either has been adjusted since.
    const same = filters.value?.find((filter) => choicesOf(filter) === choicesOf(fresh));
    slotWith(input)?.set();
    await adopt(job, run, (same ?? fresh).id, fresh);
  });
}
