// What the page knows. actions.ts changes it.

import { computed, signal } from "@preact/signals";
import type { Message } from "../../engine/messages.ts";
import { DEFAULTS, type ModelName } from "../../engine/settings.ts";
import type { Lesson } from "../worker/filters.ts";
import type { Input, Planned } from "../worker/inspector.ts";
import type { Overview } from "../worker/lab.ts";
import type { Classified } from "../worker/new-messages.ts";
import type { Cell } from "../worker/outcomes.ts";
import type { Settings } from "../worker/study.ts";
import type { LabWorker } from "./lab-worker.ts";

export type Reading = Input & Planned;

/** A reading, and the worker that has its files open. */
export type Draft = Reading & { worker: LabWorker };

export interface Data extends Reading {
  /** Work on it takes long enough to need a worker of its own, which can be cancelled. */
  isLarge: boolean;
  settings: Settings;
}

/** One training, or one set of stored models. */
export interface Session {
  worker: LabWorker;
  data?: Data;
}

export const session = signal<Session | undefined>(undefined);
export const overview = signal<Overview | undefined>(undefined);
/** Corrections since the data was read, to be taught again when the settings change. */
export const lessons = signal<Lesson[]>([]);
export const isStored = signal(true);

/** A plan that has not been trained on yet. */
export const draft = signal<Draft | undefined>(undefined);
export const classifying = signal<(Draft & { result?: Classified }) | undefined>(undefined);
export const problem = signal("");

export const settings = signal<Settings>(DEFAULTS);
export const chosenModel = signal<ModelName>(DEFAULTS.model);
export const message = signal<Message>("");
export const openCell = signal<Cell | undefined>(undefined);

export const model = computed(() => {
  const models = overview.value?.models;
  return models?.find((info) => info.model === chosenModel.value) ?? models?.[0];
});
export const tested = computed(
  () => model.value && overview.value?.test?.results[model.value.model],
);
