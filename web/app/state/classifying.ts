import type { PickedFile } from "../picked-files.ts";
import type { Input } from "../worker/inspector.ts";
import { ask } from "./actions.ts";
import { hold, runJob } from "./jobs.ts";
import { freshWorker, type LabWorker } from "./lab-worker.ts";
import { newInput, reviser } from "./revisions.ts";
import { classifying, model } from "./session.ts";

function classifyIn(worker: LabWorker, given: Input | Promise<Input>): Promise<void> {
  return runJob("Classifying", worker, async (job) => {
    const input = await job.wait(Promise.resolve(given));
    const planned = await job.wait(
      worker.ask((lab) => lab.inspect(input, "classifying", job.onProgress)),
    );
    const reading = { ...input, ...planned, worker };
    hold(classifying, reading);
    const info = model.value;
    if (!info || planned.plan.entries.some(({ question }) => question)) return;
    const modelFile = await ask((lab) => lab.modelFile(info.model));
    const result = await job.wait(
      worker.ask((lab) => lab.classify(modelFile, input, job.onProgress)),
    );
    hold(classifying, { ...reading, result });
  });
}

export function classifyFiles(files: PickedFile[]): Promise<void> {
  // A result left on show could pass for that of a file that is then refused.
  if (classifying.value?.result) dismissClassifying();
  return classifyIn(freshWorker(), newInput(files));
}

export const reviseClassifying = reviser(
  () => classifying.value,
  (input) =>
    classifyIn(classifying.value?.worker.isAlive ? classifying.value.worker : freshWorker(), input),
);

export const dismissClassifying = (): void => hold(classifying, undefined);
