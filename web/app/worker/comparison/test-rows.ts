// Finds which messages a student's predictions are about.

import { rowRange } from "../../../engine/labelled.ts";
import type { Exercise, KnownSplit } from "./exercise.ts";
import { numberIn, type Predictions } from "./results.ts";

/** What is left of a text after another encoding, other line ends or a guard for spreadsheets. */
export const gist = (text: string): string => text.replace(/[^!-&(-~]+/g, "") || text.trim();

function rowsByText(exercise: Exercise, texts: string[], actual?: boolean[]): number[] | undefined {
  const { test, train } = exercise.split;
  // Of equal messages, the page's test rows are taken first, which is from the end.
  const rows = [...train, ...test];
  const [byText, byGist] = [String, gist].map((keyOf) => {
    const groups = new Map<string, number[]>();
    for (const row of rows) {
      const key = keyOf(exercise.texts[row] as string);
      if (!groups.get(key)?.push(row)) groups.set(key, [row]);
    }
    return groups;
  });
  const taken = new Set<number>();
  for (const [at, text] of texts.entries()) {
    const equal = byText?.get(text) ?? byGist?.get(gist(text)) ?? [];
    while (taken.has(equal.at(-1) ?? -1)) equal.pop();
    const fits = (row: number): boolean =>
      !taken.has(row) && (!actual || actual[at] === Boolean(exercise.spamFlags[row]));
    const row = equal.findLast(fits) ?? equal.at(-1);
    if (row === undefined) return undefined;
    taken.add(row);
  }
  return [...taken];
}

/** The rows that the file itself names, by their texts or their numbers. */
function listedRows(
  exercise: Exercise,
  { texts, rows, actual }: Predictions,
): number[] | undefined {
  const isSound = rows?.every((row) => row < exercise.texts.length);
  const agrees = (row: number, at: number): boolean =>
    !texts || gist(texts[at] as string) === gist(exercise.texts[row] as string);
  if (isSound && rows?.every(agrees)) return rows;
  return texts && rowsByText(exercise, texts, actual);
}

function splitsOfListed(exercise: Exercise, listed: number[]): KnownSplit[] {
  const test = new Uint32Array(listed);
  const [theirs, ours] = [new Set(listed), new Set(exercise.split.test)];
  const isOurs = listed.every((row) => ours.has(row));
  const { train } = exercise.split;
  if (isOurs && theirs.size === ours.size) return [{ train, test }];
  // They may have saved only some of the page's test rows.
  const part = isOurs ? [{ train, test }] : [];

  const textsOf = (rows: Uint32Array): string[] =>
    Array.from(rows, (row) => exercise.texts[row] as string).sort();
  const texts = textsOf(test);
  const distinct = new Set(texts);
  for (const split of exercise.otherSplits(test.length)) {
    if (!split.test.every((row) => distinct.has(exercise.texts[row] as string))) continue;
    if (textsOf(split.test).every((text, at) => text === texts[at]))
      return [...part, { ...split, test }];
  }
  const rest = rowRange(0, exercise.texts.length).filter((row) => !theirs.has(row));
  return [
    { train, test, origin: isOurs ? undefined : { by: "file", isTrainedOnRest: false } },
    { train: rest, test, origin: { by: "file", isTrainedOnRest: true } },
  ];
}

/** The splits that could be theirs, each with its test rows in the order of their file. */
export function likelySplits(exercise: Exercise, theirs: Predictions): KnownSplit[] {
  const listed = listedRows(exercise, theirs);
  if (listed) return splitsOfListed(exercise, listed);
  // Even poor or swapped predictions follow the labels of the right rows far better than chance.
  const flags =
    theirs.actual ?? theirs.predicted ?? theirs.probabilities?.map((p) => numberIn(p) > 0.5) ?? [];
  const share = flags.filter(Boolean).length / flags.length;
  const likeness = ({ test }: KnownSplit): number =>
    Math.abs(
      flags.reduce(
        (sum, flag, at) =>
          exercise.spamFlags[test[at] as number] ? sum + Number(flag) - share : sum,
        0,
      ),
    );
  const own = exercise.split.test.length === theirs.size ? [exercise.split] : [];
  let best = own;
  for (const split of exercise.otherSplits(theirs.size)) {
    const lead = best[0] ? likeness(split) - likeness(best[0]) : 1;
    if (lead > 0) best = [split];
    else if (lead === 0 && best.length < 3) best = [...best, split];
  }
  return [...new Set([...own, ...best])];
}
