// Files whose plan can still be changed.

import { signal } from "@preact/signals";
import type { Purpose } from "../../readers/inspect.ts";
import { type Answer, countsOf, type Plan, withAnswer } from "../../readers/plan.ts";
import { missingClass } from "../../readers/summary.ts";
import { withFiles } from "../added-files.ts";
import type { PickedFile } from "../picked-files.ts";
import type { Input, Planned } from "../worker/inspector.ts";
import type { Job } from "./jobs.ts";
import type { LabWorker } from "./lab-worker.ts";

export interface Reading extends Planned {
  input: Input;
  /** The id of the filter that was on screen when these files came. */
  earlier?: string;
}

export type Revision = (input: Input) => Input | Promise<Input>;

export const NO_INPUT: Input = { files: [], answers: new Map() };

export const obstacleIn = (plan: Plan): string | undefined =>
  plan.entries.find(({ question }) => question)?.question?.text ?? missingClass(plan);

/** One class is enough to test or teach a filter. */
export function hasLabelled({ entries }: Plan): boolean {
  const { spam, ham } = countsOf(entries);
  return spam + ham > 0 && !entries.some(({ question }) => question);
}

export const adding =
  (more: PickedFile[] | Promise<PickedFile[]>): Revision =>
  async (input) => ({ ...input, files: await withFiles(input.files, await more) });

export async function planned(
  job: Job,
  given: ReturnType<Revision>,
  purpose: Purpose,
): Promise<Reading> {
  const input = await job.wait(given);
  return { input, ...(await job.ask((lab, onProgress) => lab.plan(input, purpose, onProgress))) };
}

/** A place for a reading, which keeps the worker that has its files open. */
export function slotFor<T extends Reading>() {
  const held = signal<(T & { worker: LabWorker }) | undefined>(undefined);
  return {
    get value() {
      return held.value;
    },
    set(next?: T & { worker: LabWorker }): void {
      next?.worker.hold();
      held.value?.worker.release();
      held.value = next;
    },
  };
}

/** What PlanView needs in order to show and change a reading. */
export function editing({ plan, input, pathsOf }: Reading, revise: (revision: Revision) => void) {
  return {
    plan,
    answers: input.answers,
    onAnswer: (name: string, change: Answer): void =>
      revise(({ files, answers }) => ({ files, answers: withAnswer(answers, name, change) })),
    canRemove: (name: string): boolean => plan.entries.length > 1 && pathsOf.has(name),
    onRemove(name: string): void {
      const paths = new Set(pathsOf.get(name));
      revise(({ files, answers }) => ({
        files: files.filter(({ path }) => !paths.has(path)),
        answers: new Map([...answers].filter(([other]) => other !== name)),
      }));
    },
  };
}
