#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { SpamlabError } from "../engine/errors.ts";
import { addModelOptions, addSplitOptions, parseNumber } from "./options.ts";
import { note } from "./terminal.ts";

const BAD_INPUT = 1;
const BAD_CALL = 2;

// Each command loads its own code, so none pays for the others at start-up.
const program = new Command("spamlab")
  .description("Train, test and use a Naive Bayes spam filter.")
  .showHelpAfterError("Add --help to see the options.")
  .exitOverride();

const evaluate = program
  .command("evaluate")
  .description("train on some of the messages, test on the rest, and print scikit-learn's report")
  .argument("<path>", "a file of labelled messages")
  .option("--digits <n>", "decimals in the report", parseNumber, 2)
  .option("--json", "print the results as JSON")
  .option("--predictions <out.csv>", "write each test message with its label and prediction")
  .action(async (path, options) => (await import("./evaluate.ts")).evaluate(path, options));
addSplitOptions(addModelOptions(evaluate));

program
  .command("serve")
  .description("serve the page on this computer")
  .option("--port <n>", "0 picks a free port (default: 4173, or a free one)", parseNumber)
  .action(async (options) => (await import("./serve.ts")).serve(options.port));

// A reader such as `head` may stop early, which is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? 0 : BAD_INPUT);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_CALL;
  } else {
    note(`spamlab: ${error instanceof Error ? error.message : error}`);
    const isBadCall = error instanceof SpamlabError && error.kind === "setting";
    process.exitCode = isBadCall ? BAD_CALL : BAD_INPUT;
  }
}
