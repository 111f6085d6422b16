// A file of new messages, and its verdicts.

import { type Judge, judgeOf } from "../filter.ts";
import type { PickedFile } from "../picked-files.ts";
import type { Classified } from "../worker/new-messages.ts";
import { type Job, runJob } from "./jobs.ts";
import { adding, NO_INPUT, planned, type Reading, type Revision, slotFor } from "./revisions.ts";
import { ask, caughtUp, filter, model } from "./shown.ts";

export const classifying = slotFor<Reading & { result?: Classified & { judge: Judge } }>();

async function classify(job: Job, input: ReturnType<Revision>): Promise<void> {
  const reading = { ...(await planned(job, input, "classifying")), worker: job.worker };
  classifying.set(reading);
  await job.wait(caughtUp());
  const [info, name] = [model.value, filter.value?.name];
  if (!info || name === undefined || reading.plan.entries.some(({ question }) => question)) return;
  const judge = judgeOf(name, info);
  const file = await job.wait(ask((lab, view) => lab.modelFile(view, info.model)));
  const result = await job.ask((lab, onProgress) => lab.classify(file, reading.input, onProgress));
  classifying.set({ ...reading, result: { ...result, judge } });
}

export function classifyFiles(files: PickedFile[] | Promise<PickedFile[]>): void {
  // A result left on show could pass for that of a file that is then refused.
  if (classifying.value?.result) classifying.set();
  runJob("Classifying", (job) => classify(job, adding(files)(NO_INPUT)));
}

export function reviseClassifying(revision: Revision): void {
  const work = async (job: Job): Promise<void> =>
    classifying.value && classify(job, revision(classifying.value.input));
  runJob("Classifying", work, () => classifying.value?.worker);
}
