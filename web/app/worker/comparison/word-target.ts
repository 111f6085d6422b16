// A student's counts or word_probs.

import { rowRange } from "../../../engine/labelled.ts";
import type { Departure, Solution } from "../../../engine/solution.ts";
import { type Exercise, fewOf, type KnownSplit, type Target } from "./exercise.ts";
import { gap, rangesOf } from "./numbers.ts";
import type { WordResults } from "./results.ts";

const NAMES = { counts: ["In spam", "In ham"], word_probs: ["P(word | spam)", "P(word | ham)"] };

export function wordTarget(exercise: Exercise, { stage, words, numbers }: WordResults): Target {
  const { least, most, isRounded } = rangesOf(numbers);
  const all = [...words.keys()];
  const few = fewOf(all);
  const known = new Map<Solution, { ids?: Uint32Array; splits?: KnownSplit[] }>();

  /** `ids` is unset if one of their words cannot be found that way in any message. */
  function knownOf(solution: Solution) {
    let found = known.get(solution);
    if (!found) {
      const ids = words.map((word) => solution.words.get(word) ?? -1);
      const isWhole = !ids.includes(-1) && new Set(ids).size === ids.length;
      found = { ids: isWhole ? new Uint32Array(ids) : undefined };
      known.set(solution, found);
    }
    return found;
  }

  function misfitOf(ours: number, at: number): number {
    const [low, high] = [least[at] as number, most[at] as number];
    return ours >= low && ours <= high ? 0 : gap(ours / 2, (ours < low ? low : high) / 2);
  }

  /** Which words there are depends on nothing but the split and the way of finding them. */
  function splitsWithTheirWords(solution: Solution, ids: Uint32Array): KnownSplit[] {
    function hasThem({ train }: KnownSplit): boolean {
      if (solution.train([], train) !== ids.length) return false;
      const counts = solution.results("counts", ids, 0);
      return all.every((at) => counts[2 * at] || counts[2 * at + 1]);
    }
    const splits = [exercise.split].filter(hasThem);
    for (const split of exercise.otherSplits()) if (hasThem(split)) splits.push(split);
    return splits;
  }

  return {
    isRounded: isRounded && stage === "word_probs",

    splits(departures: Departure[]) {
      const solution = exercise.solution(departures);
      const found = knownOf(solution);
      if (!found.ids) return [];
      if (departures.some(({ name }) => name === "trainsOnAll"))
        return words.length === solution.words.size ? [exercise.split] : [];
      found.splits ??= splitsWithTheirWords(solution, found.ids);
      return found.splits;
    },

    attempt(departures, { train }) {
      const solution = exercise.solution(departures);
      const ids = knownOf(solution).ids as Uint32Array;
      solution.train(departures, train);
      return (k, isQuick) => {
        const places = isQuick ? few : all;
        const wanted = isQuick ? Uint32Array.from(few, (at) => ids[at] as number) : ids;
        return solution
          .results(stage, wanted, k)
          .reduce(
            (sum, ours, at) => sum + misfitOf(ours, 2 * (places[at >> 1] as number) + (at % 2)),
            0,
          );
      };
    },

    difference(departures) {
      const solution = exercise.solution(departures);
      solution.train(departures, exercise.split.train);
      const ids = rowRange(0, solution.words.size);
      const counts = solution.results("counts", ids, 0);
      const results = solution.results(stage, ids, exercise.settings.k);
      const ours = new Map(
        [...solution.words].filter(([, id]) => counts[2 * id] || counts[2 * id + 1]),
      );
      const theirs = new Map(words.map((word, at) => [word, at]));
      const either = [...new Set([...words, ...ours.keys()])];
      const differing = either.filter((word) => {
        const [at, id] = [theirs.get(word), ours.get(word)];
        if (at === undefined || id === undefined) return true;
        return [0, 1].some((side) => misfitOf(results[2 * id + side] as number, 2 * at + side));
      });
      const [subject] = differing;
      if (subject === undefined) return undefined;
      const cell = (list: ArrayLike<string | number>, side: number, at?: number): string =>
        at === undefined ? "no such word" : String(list[2 * at + side]);
      return {
        subject,
        values: NAMES[stage].map((name, side) => [
          name,
          cell(numbers, side, theirs.get(subject)),
          cell(results, side, ours.get(subject)),
        ]),
        differing: differing.length,
        of: either.length,
      };
    },
  };
}
