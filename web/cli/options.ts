import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULTS, MODEL_NAMES } from "../engine/settings.ts";

export function parseNumber(text: string): number {
  const value = Number(text);
  if (text.trim() === "" || Number.isNaN(value)) throw new InvalidArgumentError("Not a number.");
  return value;
}

export function addModelOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--model <name>", "the model").choices(MODEL_NAMES).default(DEFAULTS.model),
    )
    .option("--k <k>", "smoothing of textbook and bernoulli", parseNumber, DEFAULTS.k)
    .addOption(
      new Option("--unseen-words <rule>", "what textbook does with a word that it never saw")
        .choices(["count", "skip"])
        .default(DEFAULTS.unseenWords),
    );
}

export function addSplitOptions(command: Command): Command {
  return command
    .option("--test-size <share>", "the share held out to test on", parseNumber, DEFAULTS.testSize)
    .option("--seed <n>", "scikit-learn's random_state", parseNumber, DEFAULTS.seed)
    .option("--stratify", "keep the share of spam the same in both parts");
}
