// The first release kept one set of models for the whole origin. It opens as a filter.

import { createStore, del, get } from "idb-keyval";
import { newFilter, type SavedRun } from "../filter.ts";
import { editFilter } from "./database.ts";

export const MODELS_1 = "models-1";

type Models1 = Pick<SavedRun, "files" | "tunedWords"> & { name: string };

/** The record stays until its filter is deleted, since it may be another copy of the site's. */
export async function migrateModels1(): Promise<void> {
  const record = await get<Models1>(MODELS_1, createStore("spamlab", "models"));
  if (!record) return;
  const { name, files, tunedWords } = record;
  const run = { id: MODELS_1, files, tunedWords };
  await editFilter(MODELS_1, (filter) => filter ?? newFilter(MODELS_1, name), run);
}

export async function deleteModels1(): Promise<void> {
  await del(MODELS_1, createStore("spamlab", "models"));
}
