// From files that were read to a queue.

import { countsOf, type Entry, WHOLE } from "../../readers/plan.ts";
import type { Labelling } from "../labelling.ts";
import { nameOf } from "../picked-files.ts";
import type { Input } from "../worker/inspector.ts";
import { runJob } from "./jobs.ts";
import { addLabelling, showQueue } from "./labellings.ts";
import { obstacleIn, type Reading } from "./revisions.ts";
import { draft } from "./training.ts";

/** It is asked which column holds its labels, or what that column's values mean. */
export const hasDoubtfulLabels = ({ question, table }: Entry): boolean =>
  question?.about === "label" || (question?.about === "meaning" && table?.label !== undefined);

const sizeOf = ({ groups }: Entry): number => groups.reduce((sum, { count }) => sum + count, 0);

/** One file is no queue as one message, so its lines are meant. */
const isOneText = (entry: Entry): boolean =>
  entry.question?.about === "unit" && sizeOf(entry) === 1;

/** What a queue would be made of, if labels are all that these files lack. */
export function unlabelledIn({ plan, input }: Reading): Input | undefined {
  const { spam, ham } = countsOf(plan.entries);
  const isWanted = (entry: Entry): boolean => {
    const { isLeftOut, meanings } = input.answers.get(entry.name) ?? {};
    if (isLeftOut || (entry.groups.length === 1 && meanings?.get(WHOLE) === "skip")) return false;
    // A name such as Inbox is only a guess, unless there is spam beside it.
    return Boolean(entry.question) || spam === 0 || ham === 0;
  };
  const wanted = new Set(plan.entries.filter(isWanted));
  const isClear = (entry: Entry): boolean =>
    !hasDoubtfulLabels(entry) &&
    (!entry.question || entry.question.about === "meaning" || isOneText(entry));
  // An empty label column leaves every row skipped.
  const lacksLabels = (entry: Entry): boolean =>
    sizeOf(entry) > 0
      ? entry.table?.label === undefined
      : entry.table?.label !== undefined && entry.skips.length > 0;
  if (!obstacleIn(plan) || ![...wanted].every(isClear) || ![...wanted].some(lacksLabels))
    return undefined;
  const answers = new Map(input.answers);
  for (const entry of plan.entries) {
    const change = wanted.has(entry)
      ? isOneText(entry) && { unit: "line" as const }
      : { isLeftOut: true };
    if (change) answers.set(entry.name, { ...answers.get(entry.name), ...change });
  }
  return { files: input.files, answers };
}

export function startQueue(kind: Labelling["kind"], input: Input): void {
  runJob(
    "Reading",
    async (job) => {
      const { material, ...made } = await job.ask((lab, its) => lab.prepareQueue(kind, input, its));
      const name = nameOf(input.files);
      await job.wait(
        addLabelling({ ...made, kind, name, startedAt: Date.now(), answers: [] }, material),
      );
      draft.set();
      showQueue(made.id);
    },
    () => draft.value?.worker,
  );
}
