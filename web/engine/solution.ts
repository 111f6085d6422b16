// The exercise as a student might have solved it. cpp/comparison has the departures and the maths.

import type { Solution as CoreSolution } from "#core";
import { core } from "./core.ts";
import { type Stage, stageNames } from "./names.ts";
import { Native } from "./native.ts";

export type Departure = ReturnType<typeof core.departures>[number];

/** Those that can change the results of this stage. */
export const departuresUpTo = (stage: Stage): Departure[] =>
  core.departures().filter((departure) => departure.stage <= stageNames().indexOf(stage));

/** How a solution finds a message's words. */
export interface Wording {
  pattern: string;
  keepsCase: boolean;
  isLatin1: boolean;
}

export function wordingOf(departures: Departure[]): Wording {
  const has = (wanted: string): boolean => departures.some(({ name }) => name === wanted);
  return {
    pattern: departures.find(({ pattern }) => pattern)?.pattern ?? "[a-z0-9']+",
    keepsCase: has("noLowerCasing") || has("capitals"),
    isLatin1: has("latin1"),
  };
}

/** What Windows-1252 has for the bytes from 128 to 159, where Latin-1 has control characters. */
const WINDOWS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const ANY_WINDOWS = new RegExp(`[${WINDOWS}]`, "g");

const asLatin1 = (text: string): string =>
  text.replace(ANY_WINDOWS, (sign) => String.fromCharCode(128 + WINDOWS.indexOf(sign)));

export class Solution extends Native<CoreSolution> {
  /** Every word of the messages, numbered from 0. */
  readonly words: ReadonlyMap<string, number>;

  constructor(texts: readonly string[], spamFlags: Uint8Array, wording: Wording) {
    // A student's words are those of a regular expression, and the platform has the engine for it.
    const pattern = new RegExp(wording.pattern, "gu");
    const words = new Map<string, number>();
    const found: number[] = [];
    const starts = [0];
    for (const given of texts) {
      const text = wording.isLatin1 ? asLatin1(given) : given;
      for (const word of (wording.keepsCase ? text : text.toLowerCase()).match(pattern) ?? []) {
        if (!words.has(word)) words.set(word, words.size);
        found.push(words.get(word) as number);
      }
      starts.push(found.length);
    }
    super(core.newSolution(new Uint32Array(found), new Uint32Array(starts), spamFlags));
    this.words = words;
  }

  /** Returns how many distinct words it saw. A departure that is given twice is undone. */
  train(departures: Departure[], rows: Uint32Array): number {
    const bits = departures.reduce((all, departure) => all ^ departure.bits, 0);
    return core.trainSolution(this.handle, bits, rows);
  }

  /** Two numbers for each word, or three for each row, as cpp/comparison/solution.hpp says. */
  results(stage: Stage, items: Uint32Array, k: number, threshold = 0.5): Float64Array {
    return core.solutionResults(this.handle, stageNames().indexOf(stage), items, k, threshold);
  }
}
