// Filters and their runs, in IndexedDB.

import { clear, createStore, get, promisifyRequest, type UseStore } from "idb-keyval";
import type { Filter, SavedRun } from "../filter.ts";

/** Copies of the site on one origin share its storage, so each is known by its folder. */
export const SITE = `spamlab ${new URL(".", location.href).pathname}`;

const filterKey = (id: string): string => `filter-1 ${id}`;
const runKey = (id: string): string => `run-1 ${id}`;

/** Given nothing for a filter that is not there. Giving nothing back deletes it. */
export type Edit = (filter: Filter | undefined) => Filter | undefined;

let opened: UseStore | undefined;
export const database: UseStore = async (mode, use) => {
  opened ??= createStore(SITE, "filters");
  return opened(mode, use);
};

export function readFilters(): Promise<Filter[]> {
  const range = IDBKeyRange.bound(filterKey(""), filterKey("\uFFFF"));
  return database("readonly", (store) => promisifyRequest(store.getAll(range)));
}

export const readRun = (id: string): Promise<SavedRun | undefined> => get(runKey(id), database);

/** Reads and writes in one transaction, so that no tab overwrites another's change. */
export function editFilter(id: string, edit: Edit, run?: SavedRun): Promise<void> {
  return database("readwrite", (store) => {
    const reading = store.get(filterKey(id));
    reading.onsuccess = () => {
      const filter = edit(reading.result);
      if (filter) store.put(filter, filterKey(id));
      if (filter && run) store.put(run, runKey(id));
      if (!filter) for (const key of [filterKey(id), runKey(id)]) store.delete(key);
      store.transaction.commit();
    };
    return promisifyRequest(store.transaction);
  });
}

export const deleteFilters = (): Promise<void> => clear(database);
