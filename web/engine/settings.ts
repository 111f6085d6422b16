import { SpamlabError } from "./errors.ts";
import type { OnProgress } from "./progress.ts";

/** Simplest first. */
export const MODEL_NAMES = ["textbook", "bernoulli", "tuned"] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

export interface ModelOptions {
  model?: ModelName;
  /** Smoothing of the two word models. */
  k?: number;
  /** What `textbook` does with a word that no training message has. */
  unseenWords?: "count" | "skip";
}

export interface DecisionOptions {
  /** A message is spam if its probability is above this. */
  threshold?: number;
  /** `classify` is unsure between these two probabilities. */
  unsure?: readonly [number, number];
}

export interface ProgressOptions {
  /** Told now and then what share of the work is done. */
  onProgress?: OnProgress;
}

/** A `Model`. */
export interface Base {
  save(): Uint8Array;
}

export interface TrainOptions extends ModelOptions, DecisionOptions, ProgressOptions {
  /** Chooses the threshold that blocks at most this share of good messages, such as 0.01. */
  maxBlocked?: number;
  /** A tuned model to build on, such as the ready-made filter. */
  base?: Base;
}

export interface EvaluateOptions extends TrainOptions, SplitOptions {
  /** Cross-validates over this many stratified folds, in place of one split. */
  folds?: number;
}

export interface SplitOptions {
  testSize?: number;
  seed?: number;
  stratify?: boolean;
}

export const DEFAULTS = {
  model: "tuned",
  k: 0.5,
  unseenWords: "count",
  testSize: 0.2,
  seed: 42,
  stratify: false,
} as const satisfies Required<ModelOptions & SplitOptions>;

// The core checks ranges. These check what would be silently coerced on the way there.

export function choice<T>(name: string, value: T, choices: readonly T[]): number {
  const index = choices.indexOf(value);
  if (index < 0)
    throw new SpamlabError(`${name} must be one of: ${choices.join(", ")}.`, "setting");
  return index;
}

export function number(name: string, value: number): number {
  if (typeof value !== "number") throw new SpamlabError(`${name} must be a number.`, "setting");
  return value;
}

export function wholeNumber(name: string, value: number, most = 2 ** 32 - 1): number {
  if (!Number.isInteger(value) || value < 0 || value > most) {
    throw new SpamlabError(`${name} must be a whole number from 0 to ${most}.`, "setting");
  }
  return value;
}
