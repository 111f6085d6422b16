import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, CommanderError, Option } from "commander";
import { SpamlabError } from "../engine/errors.ts";
import {
  addDecisionOptions,
  addModelOptions,
  addReadingOptions,
  addSplitOptions,
  labelledPaths,
  parseNumber,
} from "./options.ts";
import { READY, READY_IS } from "./ready-name.ts";
import { STATUS } from "./status.ts";
import { note } from "./terminal.ts";

const LABELLED = "tables, mailboxes, folders or archives of labelled messages; - is standard input";
const MODEL = "a model file, from `spamlab train` or the page";
const { version } = JSON.parse(readFileSync(join(__dirname, "../../package.json"), "utf8"));

// Each command loads its own code, so none pays for the others at start-up.
const program = new Command("spamlab")
  .description("Train, test and use a Naive Bayes spam filter.")
  .version(version)
  .showHelpAfterError("Add --help to see the options.")
  .exitOverride();

const evaluate = program
  .command("evaluate")
  .description("train on some of the messages, test on the rest, and print scikit-learn's report")
  .argument("[path...]", LABELLED)
  .addOption(
    new Option(
      "--load <model>",
      `train nothing, and test this model file, or "${READY}", on every message`,
    ).conflicts([
      "model",
      "base",
      "k",
      "unseenWords",
      "maxBlocked",
      "unsure",
      "testSize",
      "seed",
      "stratify",
      "folds",
      "test",
    ]),
  )
  .option("--digits <n>", "decimals in the report", parseNumber, 2)
  .option("--json", "print the results as JSON")
  .option("--predictions <out.csv>", "write each test message with its label and prediction")
  .action(async (paths, options) =>
    (await import("./evaluate.ts")).evaluate(labelledPaths(paths, options), options),
  );
addSplitOptions(addDecisionOptions(addModelOptions(evaluate)));

const train = program
  .command("train")
  .description("train on every message, and write a model file")
  .argument("[path...]", LABELLED)
  .requiredOption("-o, --output <model>", "the file to write")
  .action(async (paths, options) =>
    (await import("./train.ts")).train(labelledPaths(paths, options), options),
  );
addDecisionOptions(addModelOptions(train));

const learn = program
  .command("learn")
  .description("teach a saved model more labelled messages, and rewrite its file")
  .argument("[path...]", LABELLED)
  .requiredOption("--load <model>", MODEL)
  .action(async (paths, options) =>
    (await import("./learn.ts")).learn(labelledPaths(paths, options), options),
  );

const classify = program
  .command("classify")
  .description("judge a message, or a file of them, with the ready-made filter or your own")
  .argument("[text]", "the message or raw e-mail; - is standard input")
  .option("--load <model>", `${MODEL} (default: ${READY})`)
  .option("--file <path>", "classify every message in this, and print CSV; - is standard input")
  .addOption(new Option("--explain", "list the strongest clues").conflicts("file"))
  .addOption(new Option("--json", "print the verdict and its reasons as JSON").conflicts("file"))
  .addOption(
    new Option(
      "--exit-status",
      `exit with ${STATUS.ham} for ham, ${STATUS.spam} for spam and ${STATUS.unsure} for unsure`,
    ).conflicts("file"),
  )
  .action(async (text, options) => (await import("./classify.ts")).classify(text, options));
addDecisionOptions(classify);

for (const command of [evaluate, train, learn, classify]) addReadingOptions(command);
for (const command of [evaluate, train, classify])
  command.addHelpText("after", `\n"${READY}" is the ready-made filter.\n${READY_IS}`);

program
  .command("serve")
  .description("serve the page on this computer")
  .option("--port <n>", "0 picks a free port (default: 4173, or a free one)", parseNumber)
  .action(async (options) => (await import("./serve.ts")).serve(options.port));

program.hook("preAction", (_, command) => {
  const isSet = (option: string): boolean => command.getOptionValueSource(option) === "cli";
  if (isSet("base") && command.opts().model !== "tuned")
    throw new SpamlabError("--base works only with --model tuned.", "setting");
  if (command.opts().model === "tuned" && (isSet("k") || isSet("unseenWords"))) {
    note("--k and --unseen-words do not affect tuned. Choose a word model with --model.");
  }
});

// A reader such as `head` may stop early, which is not a failure and changes no verdict.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") note(`spamlab: Cannot write the results: ${error.message}.`);
  process.exit(error.code === "EPIPE" ? process.exitCode : STATUS.badInput);
});
// Notes that nobody can read are no reason to stop the work.
process.stderr.on("error", () => {});

// Node would wait for the compiler's threads to finish code that will never run.
program.hook("postAction", (_, command) => {
  const isWritten = process.stdout.writableLength + process.stderr.writableLength === 0;
  if (isWritten && command.name() !== "serve") setImmediate(() => process.exit());
});

program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : STATUS.badCall;
  } else {
    note(`spamlab: ${error instanceof Error ? error.message : error}`);
    const isBadCall = error instanceof SpamlabError && error.kind === "setting";
    process.exitCode = isBadCall ? STATUS.badCall : STATUS.badInput;
  }
});
