import { type Command, InvalidArgumentError, Option } from "commander";
import { SpamlabError } from "../engine/errors.ts";
import { DEFAULTS, MODEL_NAMES } from "../engine/settings.ts";
import { READY } from "./ready-name.ts";

export function parseNumber(text: string): number {
  const value = Number(text);
  if (text.trim() === "" || Number.isNaN(value)) throw new InvalidArgumentError("Not a number.");
  return value;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function parseShare(text: string): number {
  return text.endsWith("%") ? parseNumber(text.slice(0, -1)) / 100 : parseNumber(text);
}

function parseBand(text: string): number[] {
  const band = text.split(",").map(parseNumber);
  if (band.length !== 2) throw new InvalidArgumentError("Give two numbers, such as 0.2,0.9.");
  return band;
}

export function addModelOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--model <name>", "the model").choices(MODEL_NAMES).default(DEFAULTS.model),
    )
    .option("--base <model>", `train tuned on top of a model file, or of "${READY}"`)
    .option("--k <k>", "smoothing of textbook and bernoulli", parseNumber, DEFAULTS.k)
    .addOption(
      new Option("--unseen-words <rule>", "what textbook does with a word that it never saw")
        .choices(["count", "skip"])
        .default(DEFAULTS.unseenWords),
    )
    .addOption(
      new Option(
        "--max-blocked <share>",
        "choose the threshold that blocks at most this share of good messages, such as 1%",
      )
        .argParser(parseShare)
        .conflicts("threshold"),
    );
}

export function addReadingOptions(command: Command): Command {
  return command
    .option("--text <column>", "a column of text, by name or number (repeatable)", collect)
    .option("--label <column>", "the column of labels, by name or number (repeatable)", collect)
    .option("--spam <name>", "a label, folder or file that is spam (repeatable)", collect)
    .option("--ham <name>", "a label, folder or file that is ham (repeatable)", collect)
    .option("--skip <name>", "a label, folder or file to leave out (repeatable)", collect)
    .addOption(
      new Option("--per <unit>", "what one message is in plain text").choices(["line", "file"]),
    )
    .option("--encoding <name>", "the encoding of text files, such as windows-1252");
}

/** With no path, --spam and --ham name the files to read. */
export function labelledPaths(
  paths: string[],
  { spam = [], ham = [] }: { spam?: string[]; ham?: string[] },
): string[] {
  const all = paths.length > 0 ? paths : [...spam, ...ham];
  if (all.length === 0)
    throw new SpamlabError("Give a path of labelled messages, or - for standard input.", "setting");
  return all;
}

export function addDecisionOptions(command: Command): Command {
  return command
    .option("--threshold <p>", "call a message spam above this probability", parseNumber)
    .option("--unsure <low,high>", "a verdict between these probabilities is unsure", parseBand);
}

export function addSplitOptions(command: Command): Command {
  return command
    .option("--test-size <share>", "the share held out to test on", parseShare, DEFAULTS.testSize)
    .option("--seed <n>", "scikit-learn's random_state", parseNumber, DEFAULTS.seed)
    .option("--stratify", "keep the share of spam the same in both parts")
    .addOption(
      new Option("--folds <n>", "cross-validate over n stratified folds")
        .argParser(parseNumber)
        .conflicts("testSize"),
    )
    .addOption(
      new Option("--test <path>", "train on everything, and test on this (repeatable)")
        .argParser(collect)
        .conflicts(["folds", "testSize", "stratify"]),
    );
}
