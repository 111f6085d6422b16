// Which options each function takes.

import { SpamlabError } from "./errors.ts";
import { Native } from "./native.ts";
import {
  type DecisionOptions,
  type EvaluateOptions,
  MODEL_NAMES,
  type ProgressOptions,
  type SplitOptions,
  type TrainOptions,
} from "./settings.ts";

/** What an option's value must be, in words, and the test of that. */
export type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];
export type Rules<Options> = { [Name in keyof Options]-?: Rule };

export const ofType = (type: string): Rule => [`a ${type}`, (value) => typeof value === type];

export const oneOf = (choices: readonly unknown[]): Rule => [
  `one of: ${choices.join(", ")}`,
  (value) => choices.includes(value),
];

const NUMBER = ofType("number");

export const DECISION: Rules<DecisionOptions> = {
  threshold: NUMBER,
  unsure: [
    "two numbers, [low, high]",
    (band) => Array.isArray(band) && band.length === 2 && band.every(NUMBER[1]),
  ],
};

export const PROGRESS: Rules<ProgressOptions> = { onProgress: ofType("function") };

export const TRAINING: Rules<TrainOptions> = {
  model: oneOf(MODEL_NAMES),
  k: NUMBER,
  unseenWords: oneOf(["count", "skip"]),
  ...DECISION,
  maxBlocked: NUMBER,
  base: [
    'a model, such as `await ready()` from "spamlab/ready"',
    (value) => value instanceof Native && "save" in value,
  ],
  ...PROGRESS,
};

export const SPLITTING: Rules<SplitOptions> = {
  testSize: NUMBER,
  seed: NUMBER,
  stratify: ofType("boolean"),
};

export const EVALUATION: Rules<EvaluateOptions> = { ...TRAINING, ...SPLITTING, folds: NUMBER };

/** The part of a wider object that a function takes. */
export function only<Options extends object>(
  rules: Rules<Options>,
  wider: NoInfer<Options> & object,
): Options {
  const taken = Object.entries(wider).filter(([name]) => Object.hasOwn(rules, name));
  return Object.fromEntries(taken) as Options;
}

/** An option that is ignored would leave its user sure of a setting that they do not have. */
export function checkOptions(caller: string, options: unknown, rules: Record<string, Rule>): void {
  const refuse = (problem: string): never => {
    const known = Object.keys(rules).join(", ");
    throw new SpamlabError(`${problem}. The options of ${caller} are: ${known}.`, "setting");
  };
  if (Object.prototype.toString.call(options) !== "[object Object]")
    refuse("Options must be given as an object");
  for (const [name, value] of Object.entries(options as object)) {
    if (!Object.hasOwn(rules, name)) refuse(`There is no option ${JSON.stringify(name)}`);
    const [expected, accepts] = rules[name] as Rule;
    if (value !== undefined && !accepts(value)) refuse(`${name} must be ${expected}`);
  }
}
