// The messages and settings that a student's results are compared under, and their usual splits.

import type { Dataset, Split } from "../../../engine/dataset.ts";
import { SpamlabError } from "../../../engine/errors.ts";
import { rowRange } from "../../../engine/labelled.ts";
import { type Departure, Solution, wordingOf } from "../../../engine/solution.ts";
import type { Settings } from "../../filter.ts";

export type SplitOrigin =
  | { by: "seed"; testSize: number; seed: number; stratify: boolean }
  | { by: "position"; end: "first" | "last"; size: number }
  | { by: "file"; isTrainedOnRest: boolean };

/** The page's own split has no origin. */
export type KnownSplit = Split & { origin?: SplitOrigin };

const SIZES = [0.2, 0.25, 0.3, 0.33, 1 / 3, 0.1, 0.15, 0.35, 0.4, 0.5];
const SEEDS = [
  ...Array.from({ length: 14 }, (_, at) => at),
  ...Array.from({ length: 10 }, (_, at) => 2020 + at),
  ...[42, 20, 21, 43, 50, 99, 100, 101, 111, 123, 1234, 1337, 12345],
];

export class Exercise {
  readonly texts: string[];
  readonly spamFlags: Uint8Array;
  readonly settings: Settings;
  readonly split: KnownSplit;
  readonly #data: Dataset;
  readonly #solutions = new Map<string, Solution>();

  constructor(texts: string[], data: Dataset, settings: Settings) {
    const { testSize, seed, stratify } = settings;
    this.texts = texts;
    this.spamFlags = data.spamFlags;
    this.settings = settings;
    this.split = data.split({ testSize, seed, stratify });
    this.#data = data;
  }

  /** The messages are read once for each way of finding words. */
  solution(departures: Departure[]): Solution {
    const wording = wordingOf(departures);
    const key = JSON.stringify(wording);
    const solution = this.#solutions.get(key) ?? new Solution(this.texts, this.spamFlags, wording);
    this.#solutions.set(key, solution);
    return solution;
  }

  dispose(): void {
    for (const solution of this.#solutions.values()) solution.dispose();
  }

  /** With `tested`, only those that test so many messages. */
  *otherSplits(tested?: number): Generator<KnownSplit> {
    const all = this.texts.length;
    const shares = [...new Set([this.settings.testSize, ...SIZES])];
    const fitting = shares.filter((share) => !tested || Math.ceil(share * all) === tested);
    // Just under the exact share, which rounding could push over.
    if (tested && fitting.length === 0) fitting.push((tested - 0.5) / all);
    for (const testSize of fitting) {
      for (const stratify of [false, true])
        for (const seed of new Set([this.settings.seed, ...SEEDS]))
          yield* this.#seeded({ by: "seed", testSize, seed, stratify });
      const cuts = tested ? [tested] : [Math.ceil(testSize * all), Math.floor(testSize * all)];
      for (const size of new Set(cuts.filter((cut) => cut < all))) {
        const [train, test] = [rowRange(0, all - size), rowRange(all - size, all)];
        yield { train, test, origin: { by: "position", end: "last", size } };
        const origin = { by: "position", end: "first", size } as const;
        yield { train: rowRange(size, all), test: rowRange(0, size), origin };
      }
    }
  }

  #seeded(origin: SplitOrigin & { by: "seed" }): KnownSplit[] {
    const { testSize, seed, stratify } = origin;
    const own = this.settings;
    if (testSize === own.testSize && seed === own.seed && stratify === own.stratify) return [];
    try {
      return [{ ...this.#data.split({ testSize, seed, stratify }), origin }];
    } catch (error) {
      // Too few messages for this split, so the student cannot have used it either.
      if (error instanceof SpamlabError) return [];
      throw error;
    }
  }
}

/** Where a student's results first differ from the page's. */
export interface Difference {
  /** A word, or the message that the page has in that place. */
  subject: string;
  /** Of a message, its place in their file, from 1. */
  place?: number;
  values: [name: string, theirs: string, ours: string][];
  differing: number;
  of: number;
}

/** A student's results, as the search asks about them. */
export interface Target {
  isRounded: boolean;
  /** The splits worth trying with these departures. */
  splits(departures: Departure[]): KnownSplit[];
  /**
   * Solves the exercise that way. The result says how far a k is from their numbers, or from a few
   * of them: 0 if it reproduces them. It holds until the next attempt.
   */
  attempt(departures: Departure[], split: KnownSplit): (k: number, isQuick?: boolean) => number;
  difference(departures: Departure[]): Difference | undefined;
}

const FEW = 24;

/** A few of these, evenly spread. */
export const fewOf = (places: number[]): number[] =>
  places.filter((_, at) => at % Math.ceil(places.length / FEW) === 0);
