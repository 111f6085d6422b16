// Changes to the files and answers behind a plan.

import { type Answer, type Plan, withAnswer } from "../../readers/plan.ts";
import { missingClass } from "../../readers/summary.ts";
import { withFiles } from "../added-files.ts";
import type { PickedFile } from "../picked-files.ts";
import type { Input } from "../worker/inspector.ts";
import { showProblem } from "./jobs.ts";
import type { Reading } from "./session.ts";

export type Revision = (input: Input) => Input | Promise<Input>;

let lastId = 0;

export async function newInput(picked: PickedFile[]): Promise<Input> {
  return { id: ++lastId, files: await withFiles([], picked), answers: new Map() };
}

export const obstacleIn = (plan: Plan): string | undefined =>
  plan.entries.find(({ question }) => question)?.question?.text ?? missingClass(plan);

export const adding =
  (more: PickedFile[] | Promise<PickedFile[]>): Revision =>
  async (input) => ({ ...input, files: await withFiles(input.files, await more) });

/** What PlanView needs in order to show and change a reading. */
export function editing({ plan, answers, pathsOf }: Reading, revise: (revision: Revision) => void) {
  return {
    plan,
    answers,
    onAnswer: (name: string, change: Answer): void =>
      revise((input) => ({ ...input, answers: withAnswer(input.answers, name, change) })),
    canRemove: (name: string): boolean => plan.entries.length > 1 && pathsOf.has(name),
    onRemove(name: string): void {
      const paths = new Set(pathsOf.get(name));
      revise((input) => ({
        ...input,
        files: input.files.filter(({ path }) => !paths.has(path)),
        answers: new Map([...input.answers].filter(([other]) => other !== name)),
      }));
    },
  };
}

/** Revisions that come while one is at work wait, and then go together, so that none is lost. */
export function reviser(
  current: () => Input | undefined,
  apply: (input: Input) => Promise<void>,
): (revision: Revision) => void {
  const waiting: { id?: number; revision: Revision }[] = [];
  let line = Promise.resolve();
  async function applyWaiting(): Promise<void> {
    const shown = current();
    const due = waiting.splice(0).filter(({ id }) => id === shown?.id);
    if (!shown || due.length === 0) return;
    let input: Input = { id: shown.id, files: shown.files, answers: shown.answers };
    for (const { revision } of due) input = await revision(input);
    await apply(input);
  }
  return (revision) => {
    waiting.push({ id: current()?.id, revision });
    line = line.then(applyWaiting).catch(showProblem);
  };
}
