// Looks for the fewest departures from the page's model that reproduce a student's results.

import type { Dataset } from "../../../engine/dataset.ts";
import { SpamlabError } from "../../../engine/errors.ts";
import { type MessageList, textOf } from "../../../engine/messages.ts";
import type { ModelInfo } from "../../../engine/model.ts";
import type { Stage } from "../../../engine/names.ts";
import { disposing } from "../../../engine/native.ts";
import { type Departure, departuresUpTo } from "../../../engine/solution.ts";
import type { Settings } from "../../filter.ts";
import { shortened } from "../excerpt.ts";
import { tableIn } from "./cells.ts";
import { type Difference, Exercise, type SplitOrigin, type Target } from "./exercise.ts";
import { bestK, plainest } from "./numbers.ts";
import { predictionTarget } from "./prediction-target.ts";
import { type Results, resultsIn, textIn } from "./results.ts";
import { wordTarget } from "./word-target.ts";

/** Changes to the page's model that together reproduce every number of the file. */
export interface Cause {
  /** Each is undone where the page's model has it already. */
  departures: string[];
  k?: number;
  split?: SplitOrigin;
}

export interface Comparison {
  stage: Stage;
  /** Of words or messages. */
  size: number;
  isRounded: boolean;
  hasOnlyLabels: boolean;
  /** The departures that the page's model has. */
  own: string[];
  /** Unset if the results are identical. */
  difference?: Difference;
  causes: Cause[];
  /** The most departures that were tried together, besides the split. */
  depth: number;
}

function* setsOf(departures: Departure[], size: number, taken = 0): Generator<Departure[]> {
  if (size === 0) yield [];
  if (size <= 0) return;
  for (const [at, first] of departures.entries()) {
    if (first.bits & taken) continue;
    for (const rest of setsOf(departures.slice(at + 1), size - 1, taken | first.bits))
      yield [first, ...rest];
  }
}

function solvedK(misfit: ReturnType<Target["attempt"]>): number | undefined {
  const fits = (k: number): boolean => misfit(k, true) === 0 && misfit(k) === 0;
  let k = bestK((each) => misfit(each, true));
  // A few rounded numbers allow more values of k than all of them do.
  if (misfit(k, true) === 0 && !fits(k)) k = bestK(misfit);
  if (k < 0.01 && fits(0)) return 0;
  return fits(k) ? plainest(k, fits) : undefined;
}

interface Search {
  target: Target;
  stage: Stage;
  own: Departure[];
  k: number;
  report(done: number): void;
}

/** Another k is one of the `size` departures. The page's own split wins over any other. */
function causesOf({ target, stage, own, k, report }: Search, size: number): Cause[] {
  const usual = departuresUpTo(stage);
  const sets = [...setsOf(usual, size), ...(stage === "counts" ? [] : setsOf(usual, size - 1))];
  const causes = sets.flatMap((set, at) => {
    report(at / sets.length);
    return target.splits(set).flatMap((split): Cause[] => {
      const misfit = target.attempt([...own, ...set], split);
      const cause = { departures: set.map(({ name }) => name), split: split.origin };
      if (set.length === size) return misfit(k, true) === 0 && misfit(k) === 0 ? [cause] : [];
      const solved = solvedK(misfit);
      return solved === undefined ? [] : [{ ...cause, k: solved }];
    });
  });
  const inOwnSplit = causes.filter(({ split }) => !split);
  return inOwnSplit.length > 0 ? inOwnSplit : causes;
}

/** Enough departures would fit any labels, and each one more takes several times as long. */
function depthFor(texts: string[], hasOnlyLabels: boolean): number {
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  if (length > 20e6) return 1;
  return hasOnlyLabels || length > 1e6 ? 2 : 3;
}

type Judge = Pick<ModelInfo, "model" | "threshold">;

function comparison(
  exercise: Exercise,
  theirs: Results,
  { model, threshold }: Judge,
  report: Search["report"],
): Comparison {
  const { settings } = exercise;
  const { stage } = theirs;
  const skipped = settings.unseenWords === "skip" ? "unseenWords" : "";
  const ownName = model === "bernoulli" ? "absentWords" : skipped;
  const own = departuresUpTo(stage).filter(({ name }) => name === ownName);
  const isWords = theirs.stage !== "predictions";
  const target = isWords
    ? wordTarget(exercise, theirs)
    : predictionTarget(exercise, theirs, threshold);
  const hasOnlyLabels = !isWords && !theirs.probabilities;
  const depth = depthFor(exercise.texts, hasOnlyLabels);
  const difference = target.difference(own);
  let causes: Cause[] = [];
  for (let size = 0; difference && causes.length === 0 && size <= depth; size++) {
    const share = (done: number): void => report((size + done) / (depth + 1));
    causes = causesOf({ target, stage, own, k: settings.k, report: share }, size);
  }
  return {
    stage,
    size: isWords ? theirs.words.length : theirs.size,
    isRounded: target.isRounded,
    hasOnlyLabels,
    own: own.map(({ name }) => name),
    difference: difference && {
      ...difference,
      subject: shortened(difference.subject),
      values: difference.values.map(([name, a, b]) => [name, shortened(a), shortened(b)]),
    },
    causes,
    depth,
  };
}

export async function compare(
  file: File,
  { messages, data }: { messages: MessageList; data: Dataset },
  settings: Settings,
  judge: Judge,
  report: Search["report"],
): Promise<Comparison> {
  const exercise = new Exercise(messages.map(textOf), data, settings);
  const theirs = resultsIn(tableIn(await textIn(file)), exercise.split.test.length);
  if (!theirs) {
    throw new SpamlabError(
      `${file.name} is not CSV or JSON with a word and two numbers in every row, or with a label or a probability in every row.`,
    );
  }
  return disposing(exercise, () => comparison(exercise, theirs, judge, report));
}
