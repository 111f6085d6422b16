// What survives a reload. Later releases must still open what is stored under this key.

import { clear, createStore, get, set, type UseStore } from "idb-keyval";
import type { WordEvidence } from "../engine/index.ts";

export interface Stored {
  name: string;
  /** Model files. */
  files: Uint8Array[];
  /** A tuned model's file has no words, so the commonest and strongest are kept beside it. */
  tunedWords: WordEvidence[];
}

const KEY = "models-1";
let store: UseStore | undefined;

async function using<T>(use: (store: UseStore) => Promise<T>): Promise<T> {
  store ??= createStore("spamlab", "models");
  return use(store);
}

export function readStored(): Promise<Stored | undefined> {
  return using((models) => get<Stored>(KEY, models)).catch(() => undefined);
}

/** Resolves to whether the browser allowed it. */
export function writeStored(stored: Stored): Promise<boolean> {
  return using((models) => set(KEY, stored, models)).then(
    () => true,
    () => false,
  );
}

export function clearStored(): Promise<void> {
  return using(clear);
}
