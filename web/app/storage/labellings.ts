// Each answer is a record of its own, by its row. A key press writes little, and tabs' answers merge.

import { get, promisifyRequest } from "idb-keyval";
import type { Answer } from "../../engine/index.ts";
import type { Labelling } from "../labelling.ts";
import { database } from "./database.ts";

/** `turns` counts every answer that it was ever given, which puts them in order. */
type Head = Omit<Labelling, "answers"> & { turns: number };
type Numbered = { answer: Answer; turn: number };

const headKey = (id: string): string => `labelling-1 ${id}`;
const materialKey = (id: string): string => `material-1 ${id}`;
const answerKey = (id: string, row: number): IDBValidKey => ["answer-1", id, row];
const answersOf = (id: string): IDBKeyRange =>
  IDBKeyRange.bound(answerKey(id, 0), answerKey(id, Infinity));

export function readLabellings(): Promise<Labelling[]> {
  return database("readonly", async (store) => {
    const range = IDBKeyRange.bound(headKey(""), headKey("\uFFFF"));
    const heads = await promisifyRequest<Head[]>(store.getAll(range));
    return Promise.all(
      heads.map(async ({ turns: _, ...head }) => {
        const all = await promisifyRequest<Numbered[]>(store.getAll(answersOf(head.id)));
        return {
          ...head,
          answers: all.sort((a, b) => a.turn - b.turn).map(({ answer }) => answer),
        };
      }),
    );
  });
}

export const readMaterial = (id: string): Promise<Blob | undefined> =>
  get(materialKey(id), database);

/** Reads and writes in one transaction, so that no tab brings back what another has discarded. */
function edit(id: string, write: (store: IDBObjectStore, head?: Head) => void): Promise<void> {
  return database("readwrite", (store) => {
    const reading = store.get(headKey(id));
    reading.onsuccess = () => {
      write(store, reading.result);
      store.transaction.commit();
    };
    return promisifyRequest(store.transaction);
  });
}

/** One that is there already keeps its answers. */
export function putLabelling({ answers: _, ...fresh }: Labelling, material: Blob): Promise<void> {
  return edit(fresh.id, (store, head) => {
    store.put({ turns: 0, ...fresh, ...head, name: fresh.name }, headKey(fresh.id));
    store.put(material, materialKey(fresh.id));
  });
}

export function putAnswer(id: string, answer: Answer): Promise<void> {
  return edit(id, (store, head) => {
    if (!head) return;
    store.put({ ...head, turns: head.turns + 1 }, headKey(id));
    store.put({ answer, turn: head.turns }, answerKey(id, answer.row));
  });
}

export function deleteAnswer(id: string, row: number): Promise<void> {
  return edit(id, (store) => store.delete(answerKey(id, row)));
}

export function deleteLabelling(id: string): Promise<void> {
  return edit(id, (store) => {
    for (const key of [headKey(id), materialKey(id), answersOf(id)]) store.delete(key);
  });
}
