// A student's labels, probabilities, or both.

import { labelOf } from "../../../engine/messages.ts";
import { type Difference, type Exercise, fewOf, type Target } from "./exercise.ts";
import { gap, rangesOf } from "./numbers.ts";
import { numberIn, type Predictions } from "./results.ts";
import { gist, likelySplits } from "./test-rows.ts";

const NONE = "no such message";

export function predictionTarget(
  exercise: Exercise,
  theirs: Predictions,
  threshold: number,
): Target {
  const { size, predicted, probabilities, actual, texts } = theirs;
  const { least, most, isRounded } = rangesOf(probabilities ?? []);
  const values = probabilities?.map(numberIn);
  const splits = likelySplits(exercise, theirs);
  const all = Array.from({ length: size }, (_, at) => at);
  // A label says too little, and a probability of 0, 0.5 or 1 is the same for many a k.
  const telling = all.filter(
    (at) => values && Math.abs(Math.abs((values[at] as number) - 0.5) - 0.25) < 0.2499,
  );
  const few = telling.length > 2 ? fewOf(telling) : all;

  /** `ours` has three numbers for each message, and this one's start at `from`. */
  function misfitOf(at: number, ours: Float64Array, from: number): number {
    const [low, high] = [ours[from] as number, ours[from + 1] as number];
    const isOtherLabel = predicted && ours[from + 2] === Number(!predicted[at]);
    const misfit = isOtherLabel ? gap(low, threshold) : 0;
    const value = values?.[at];
    if (value === undefined) return misfit;
    // For 0/0, numpy gives nan, and a guard against it gives 0 or 0.5.
    if (Number.isNaN(low)) return misfit + Number(value > 0 && value !== 0.5);
    if (Number.isNaN(value)) return misfit + Number(high - low < 1);
    if (high < (least[at] as number)) return misfit + gap(high, least[at] as number);
    return misfit + (low > (most[at] as number) ? gap(low, most[at] as number) : 0);
  }

  const isOtherActual = (row: number, at: number): boolean =>
    actual?.[at] === !exercise.spamFlags[row];
  const isOtherText = (row: number, at: number): boolean =>
    texts !== undefined && gist(texts[at] as string) !== gist(exercise.texts[row] as string);
  const sameLabels = splits.filter(({ test }) => !test.some(isOtherActual));
  const oppositeLabels = splits.filter(({ test }) => test.every(isOtherActual));

  return {
    isRounded: isRounded && values !== undefined,

    splits: (departures) =>
      departures.some(({ name }) => name === "classesSwapped")
        ? [...sameLabels, ...oppositeLabels]
        : sameLabels,

    attempt(departures, { train, test }) {
      const solution = exercise.solution(departures);
      solution.train(departures, train);
      const fewRows = Uint32Array.from(few, (at) => test[at] as number);
      return (k, isQuick) => {
        const ours = solution.results("predictions", isQuick ? fewRows : test, k, threshold);
        return (isQuick ? few : all).reduce((sum, at, nth) => sum + misfitOf(at, ours, 3 * nth), 0);
      };
    },

    difference(departures) {
      const own = splits.find(({ origin }) => !origin);
      const { train, test } = own ?? exercise.split;
      const solution = exercise.solution(departures);
      solution.train(departures, train);
      const ours = solution.results("predictions", test, exercise.settings.k, threshold);
      const of = Math.max(size, test.length);
      // Texts that are in no split were cleaned or cut, and so are matched by their order.
      const differing = Array.from({ length: of }, (_, at) => at).filter((at) => {
        const row = test[at];
        if (row === undefined || at >= size) return true;
        return (
          isOtherActual(row, at) || (!own && isOtherText(row, at)) || misfitOf(at, ours, 3 * at)
        );
      });
      const [at] = differing;
      if (at === undefined) return undefined;
      const row = test[at];
      const subject = exercise.texts[row ?? -1] ?? texts?.[at] ?? "";
      const shown: Difference["values"] = [];
      const show = (name: string, their: unknown, our: unknown): number =>
        shown.push([
          name,
          at < size ? String(their) : NONE,
          row === undefined ? NONE : String(our),
        ]);
      if (texts && at < size && row !== undefined && isOtherText(row, at))
        show("Text", texts[at], subject);
      if (actual) show("y_test", labelOf(actual[at]), labelOf(exercise.spamFlags[row ?? -1]));
      if (predicted) show("y_pred", labelOf(predicted[at]), labelOf(ours[3 * at + 2]));
      if (probabilities) show("Probability", probabilities[at] || "nan", ours[3 * at]);
      return { subject, place: at + 1, values: shown, differing: differing.length, of };
    },
  };
}
