// The one owner of the filters: their names, settings, thresholds and corrections, across tabs.

import { computed, signal } from "@preact/signals";
import { type Filter, READY_MADE, type SavedRun } from "../filter.ts";
import * as database from "../storage/database.ts";
import { deleteModels1, MODELS_1, migrateModels1 } from "../storage/models-1.ts";
import { fetchReadyRun } from "./ready-made.ts";

/** Unset until the stored ones have been read. */
export const filters = signal<Filter[] | undefined>(undefined);
/** With the ready-made one, which is among the stored only once the user has changed it. */
export const allFilters = computed(() => {
  const stored = filters.value;
  return !stored || stored.some(({ id }) => id === READY_MADE.id)
    ? stored
    : [...stored, READY_MADE];
});
/** Filters that the browser would not store, which last only as long as this tab. */
export const unstored = signal<ReadonlyMap<string, SavedRun | undefined>>(new Map());
/** Rises when any tab forgets everything. */
export const forgettings = signal(0);

const tabs = new BroadcastChannel(database.SITE);
let lastWrite = Promise.resolve();

/** Resolves once every change so far would survive a reload. */
export const saved = (): Promise<void> => lastWrite;

async function refresh(): Promise<void> {
  const before = lastWrite;
  await before;
  const stored = await database.readFilters().catch(() => []);
  // A change made meanwhile refreshes again.
  if (before !== lastWrite) return;
  const isUnstored = ({ id }: Filter): boolean => unstored.value.has(id);
  const own = filters.value?.filter(isUnstored) ?? [];
  filters.value = [...stored.filter((filter) => !isUnstored(filter)), ...own];
}

function write(work: () => Promise<void>, news: "changed" | "forgotten"): Promise<void> {
  lastWrite = lastWrite.then(work).then(() => tabs.postMessage(news));
  refresh();
  return lastWrite;
}

/** Shows the edit at once, and makes it again on what is stored, which another tab may have changed. */
export function editFilter(id: string, edit: database.Edit, run?: SavedRun): Promise<void> {
  const others = filters.value?.filter((filter) => filter.id !== id) ?? [];
  const before = filters.value?.find((filter) => filter.id === id);
  const edited = edit(before);
  const keep = (): void => {
    unstored.value = new Map(unstored.value).set(id, run ?? unstored.value.get(id));
  };
  const writing = write(async () => {
    if (edited && unstored.value.has(id)) keep();
    else await database.editFilter(id, edit, run).catch(keep);
  }, "changed");
  filters.value = edited ? [...others, edited] : others;
  if (run || (edited && !before)) navigator.storage?.persist?.().catch(() => {});
  return writing;
}

/** Does nothing to a filter that has been deleted. */
export function changeFilter(id: string, change: (filter: Filter) => Partial<Filter>): void {
  const untouched = id === READY_MADE.id ? READY_MADE : undefined;
  editFilter(id, (filter = untouched) => filter && { ...filter, ...change(filter) });
}

export async function deleteFilter(id: string): Promise<void> {
  if (id === MODELS_1) await deleteModels1().catch(() => {});
  await editFilter(id, () => undefined);
}

/** Gives nothing for a filter that has been deleted. */
export async function runOf(id: string): Promise<SavedRun | undefined> {
  if (id === READY_MADE.id) return fetchReadyRun();
  await saved();
  const run = unstored.value.get(id) ?? (await database.readRun(id));
  const damaged = !run && (await database.readFilters()).find((filter) => filter.id === id);
  if (damaged) throw new Error(`The models of ${damaged.name} are missing. Add its file again.`);
  return run;
}

function forgetHere(): void {
  unstored.value = new Map();
  filters.value = [];
  forgettings.value++;
}

export function forgetFilters(): Promise<void> {
  // Where storage is blocked, there was nothing to remove.
  const deleteAll = (): Promise<void> =>
    deleteModels1()
      .then(database.deleteFilters)
      .catch(() => {});
  const writing = write(deleteAll, "forgotten");
  forgetHere();
  return writing;
}

export async function loadFilters(): Promise<void> {
  tabs.onmessage = ({ data }) => {
    if (data === "forgotten") forgetHere();
    refresh();
  };
  await write(async () => {
    const stored = await database.readFilters().catch(() => []);
    if (!stored.some(({ id }) => id === MODELS_1)) await migrateModels1().catch(() => {});
  }, "changed");
}
