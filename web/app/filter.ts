// What the page keeps of a filter. Later releases must still open these values.

import type { Fold } from "../engine/evaluation.ts";
import type { Label, Message, ModelInfo, ModelName, WordEvidence } from "../engine/index.ts";
import { DEFAULTS, type ModelOptions, type SplitOptions } from "../engine/settings.ts";
import type { Counts } from "../readers/plan.ts";
import type { Labelling } from "./labelling.ts";

export interface Settings extends Required<Omit<ModelOptions, "model"> & SplitOptions> {
  /** Its tuned model is trained on top of the ready-made filter. */
  onReadyMade?: boolean;
}

export interface Correction {
  message: Message;
  /** Unset to take back a correction that came inside a model file. */
  label?: Label;
}

/** The user's own choices. They outlive any one training run. */
export interface Filter {
  id: string;
  name: string;
  /** The id of its latest run. */
  run: string;
  /** The fingerprint of its messages. Unset if it came as model files, or was taught. */
  data?: string;
  model: ModelName;
  /** As typed, so they may be ahead of the run's. */
  settings: Settings;
  /** Where a model has none, its own holds. */
  thresholds: Partial<Record<ModelName, number>>;
  corrections: Correction[];
  usedAt: number;
}

export interface Training {
  data: string;
  counts: Counts;
  settings: Settings;
}

/** The last messages that a run was taught. */
export interface Teaching {
  /** Of their files. */
  name: string;
  counts: Counts;
  /** The fingerprints of these, and of all that it is known to have learned before. */
  learned: string[];
  /** Set where they came out of a queue, and no earlier filter was copied. */
  through?: Labelling["kind"];
}

/** What one training or teaching made. It never changes, and holds no message. */
export interface SavedRun {
  id: string;
  /** Model files. */
  files: Uint8Array[];
  /** A tuned model's file has no words, so the commonest and strongest are kept beside it. */
  tunedWords: WordEvidence[];
  training?: Training;
  tests?: Record<ModelName, readonly Fold[]>;
  /** A taught run has no `training` or `tests`, which were about other models. */
  teaching?: Teaching;
}

export const learnedBy = ({ training, teaching }: SavedRun): string[] =>
  teaching?.learned ?? (training ? [training.data] : []);

/** A run, as the user has adjusted it. Every question to the worker names one. */
export type View = Pick<Filter, "run" | "thresholds" | "corrections">;

/** Verdicts on a file stay as they were made, so they carry the name of what made them. */
export interface Judge {
  filter: string;
  model: ModelName;
  threshold: number;
  corrections: number;
}

export function judgeOf(filter: string, { model, threshold, marked }: ModelInfo): Judge {
  return { filter, model, threshold, corrections: marked };
}

export function settingsKey(settings: Settings): string {
  const { testSize, seed, stratify, k, unseenWords, onReadyMade } = settings;
  return [testSize, seed, stratify, k, unseenWords, ...(onReadyMade ? ["ready"] : [])].join(" ");
}

/** As in the core, a correction is for a text and its headers, whatever other parts the mail has. */
export const messageKey = (message: Message): string =>
  JSON.stringify(typeof message === "string" ? [message, ""] : [message.text, message.headers]);

export function newFilter(id: string, name: string): Filter {
  const { model, ...settings } = DEFAULTS;
  return { id, name, run: id, model, settings, thresholds: {}, corrections: [], usedAt: 0 };
}

/** As it is until the user changes it. Until then, any filter of their own opens before it. */
export const READY_MADE: Filter = { ...newFilter("ready-made", "Ready-made filter"), usedAt: -1 };

/** A taught run's id starts with that of the run that was taught. */
export const comesFromReadyMade = (run: string): boolean => run.startsWith(READY_MADE.run);
