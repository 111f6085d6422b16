// From files to a filter's run.

import { type Filter, newFilter, type SavedRun, type Settings, settingsKey } from "../filter.ts";
import { nameOf, type PickedFile } from "../picked-files.ts";
import { doubted } from "./comparison.ts";
import { changeFilter, editFilter, filters, saved } from "./filters.ts";
import { cancelJobs, type Job, runJob } from "./jobs.ts";
import { showQueue } from "./labellings.ts";
import {
  adding,
  NO_INPUT,
  obstacleIn,
  planned,
  type Reading,
  type Revision,
  slotFor,
} from "./revisions.ts";
import { caughtUp, choose, filter, readings, shown } from "./shown.ts";

/** A plan that has not been trained on yet. `filterId` is set if it revises a filter's own. */
export const draft = slotFor<Reading & { filterId?: string }>();

export function freeName(name: string, copy = 1): string {
  const wanted = copy === 1 ? name : `${name} (${copy})`;
  return filters.value?.some((other) => other.name === wanted) ? freeName(name, copy + 1) : wanted;
}

/** Makes the run the filter's own, and shows it. `fresh` is the filter, if there is none yet. */
export async function adopt(job: Job, run: SavedRun, id: string, fresh?: Filter): Promise<void> {
  const latest = { run: run.id, data: run.training?.data, usedAt: Date.now() };
  choose(id, { run: run.id, worker: job.worker });
  editFilter(id, (found = fresh) => found && { ...found, ...latest }, run);
  await caughtUp();
}

async function train(job: Job, reading: Reading, settings: Settings): Promise<SavedRun> {
  const run = await job.ask((lab, onProgress) => lab.train(reading.input, settings, onProgress));
  readings.set(run.training?.data ?? "", reading);
  return run;
}

/** A name that came from a filter's files follows them. One that was typed stays. */
function renameAfter(id: string, before: Reading, now: Reading): void {
  const [old, wanted] = [nameOf(before.input.files), nameOf(now.input.files)];
  if (old === wanted) return;
  const free = freeName(wanted);
  changeFilter(id, ({ name }) =>
    [name, name.replace(/ \(\d+\)$/, "")].includes(old) ? { name: free } : {},
  );
}

async function trainOrAsk(
  job: Job,
  input: ReturnType<Revision>,
  { filterId, earlier }: { filterId?: string; earlier?: string },
): Promise<void> {
  const reading = { ...(await planned(job, input, "training")), earlier };
  const keep = (): void => draft.set({ ...reading, filterId, worker: job.worker });
  if (obstacleIn(reading.plan)) return keep();
  if (draft.value || filterId) keep();

  const data = await job.ask((lab) => lab.fingerprint(reading.input));
  await job.wait(saved());
  const found = filters.value?.find((each) =>
    filterId ? each.id === filterId : each.data === data,
  );
  const id =
    found?.id ?? (filters.value?.some((each) => each.id === data) ? `${data} ${Date.now()}` : data);
  const fresh = newFilter(id, freeName(nameOf(reading.input.files)));
  const before = filterId && readings.get(found?.data ?? "");
  const run = await train(job, reading, (found ?? fresh).settings)
    // A setting that cannot be used must not keep a filter from its data.
    .catch((error) => (found ? train(job, reading, fresh.settings) : Promise.reject(error)))
    .catch((error) => {
      // Too few messages, say, can be put right by adding files.
      if (job.worker.isAlive) keep();
      throw error;
    });
  await adopt(job, run, id, fresh);
  if (before) renameAfter(id, before, reading);
  draft.set();
}

/** Data makes a new filter, or finds its own again. A model file opens as a filter. */
export async function openFiles(
  picked: PickedFile[] | Promise<PickedFile[]>,
  isData = false,
): Promise<void> {
  cancelJobs();
  showQueue();
  doubted.value = undefined;
  await runJob("Reading", async (job) => {
    const files = await job.wait(picked);
    const results = isData ? undefined : files[await job.ask((lab) => lab.resultsAmong(files))];
    if (results) {
      doubted.value = { files, results };
      return;
    }
    const [first] = files;
    const isModel = files.length === 1 && (await first?.file.slice(0, 8).text()) === "SPAMLAB\x1A";
    if (!first || !(isModel || first.path.endsWith(".spamlab")))
      return trainOrAsk(job, adding(files)(NO_INPUT), { earlier: filter.value?.id });
    const run = await job.ask((lab) => lab.openModel(first.file));
    await adopt(job, run, run.id, newFilter(run.id, freeName(first.path)));
  });
}

const waiting: Revision[] = [];

/** Revisions that come while one is at work go together, so that none is lost. */
export function revise(revision: Revision): void {
  waiting.push(revision);
  async function applyWaiting(job: Job): Promise<void> {
    const base = draft.value ?? shown.value?.reading;
    const filterId = draft.value ? draft.value.filterId : filter.value?.id;
    if (!base || waiting.length === 0) return;
    let { input } = base;
    for (const each of waiting.splice(0)) input = await each(input);
    await trainOrAsk(job, input, { filterId, earlier: base.earlier });
  }
  // A cancelled revision must not wait for the next plan.
  runJob("Reading", applyWaiting, () => draft.value?.worker).then(() => {
    if (waiting.includes(revision)) waiting.splice(waiting.indexOf(revision), 1);
  });
}

export function dismissDraft(): void {
  cancelJobs();
  draft.set();
}

/** The settings are kept whatever becomes of the training. */
export function changeSettings(change: Partial<Settings>): void {
  if (!filter.value) return;
  changeFilter(filter.value.id, ({ settings }) => ({ settings: { ...settings, ...change } }));
  runJob("Training", async (job) => {
    const { reading, overview, filterId } = shown.value ?? {};
    const [wanted, used] = [filter.value?.settings, overview?.training?.settings];
    if (!reading || !filterId || !wanted || !used || settingsKey(wanted) === settingsKey(used))
      return;
    await adopt(job, await train(job, reading, wanted), filterId);
  });
}
