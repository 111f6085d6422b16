import { Dataset, useFor } from "./dataset.ts";
import type { Evaluation } from "./evaluation.ts";
import type { Label, Message } from "./messages.ts";
import type { Model } from "./model.ts";
import { collectAbandoned, disposing } from "./native.ts";
import { checkOptions, EVALUATION, TRAINING } from "./options.ts";
import type { EvaluateOptions, TrainOptions } from "./settings.ts";

/** Trains on every message. */
export async function train(
  messages: readonly Message[],
  labels: readonly Label[],
  options: TrainOptions = {},
): Promise<Model> {
  checkOptions("train", options, TRAINING);
  const model = disposing(new Dataset(messages, labels, useFor(options, false)), (data) =>
    data.train(options),
  );
  await collectAbandoned();
  return model;
}

/** Trains on some of the messages and tests on the rest. */
export async function evaluate(
  messages: readonly Message[],
  labels: readonly Label[],
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  checkOptions("evaluate", options, EVALUATION);
  return disposing(new Dataset(messages, labels, useFor(options, true)), (data) =>
    data.evaluate(options),
  );
}
