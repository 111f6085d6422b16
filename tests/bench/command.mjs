import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { root, scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { command } from "../support/programs.mjs";
import { longMessages, manyMessages, shortMessages } from "./inputs.mjs";
import { duration, median, printRow, times } from "./measure.mjs";

const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error('\\npeak',process.resourceUsage().maxRSS))";
const peerCommand = join(root, "tests", "bench", "peer-command.mjs");

/** A whole process: its median milliseconds, and its peak resident megabytes. */
function run(args, repeats = 3) {
  let peak = 0;
  const runs = Array.from({ length: repeats }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (status !== 0) throw new Error(String(stderr));
    peak = Math.max(peak, Math.round((/peak (\d+)/.exec(stderr)[1] * 1024) / 1e6));
    return performance.now() - start;
  });
  return { ms: median(runs), peak };
}

export async function commands() {
  const long = await longMessages();
  const repeated = (values) => Array(7).fill(values).flat();
  const files = {
    [shortMessages().name]: scratchFile("small.csv", toCsv(shortMessages())),
    "100,000 generated SMS": scratchFile("tenth.csv", toCsv(manyMessages(100_000))),
    "1,000,000 generated SMS": scratchFile("million.csv", toCsv(manyMessages(1_000_000))),
    "SpamAssassin text, 7 times": scratchFile(
      "long.csv",
      toCsv({
        texts: repeated(long.texts).map((text, row) => `${text} ${row}`),
        labels: repeated(long.labels),
      }),
    ),
  };
  printRow(
    [
      "`spamlab evaluate`",
      "Papa Parse + the faster peer",
      "bernoulli",
      "tuned",
      "Peak memory of tuned",
    ],
    true,
  );
  for (const [name, path] of Object.entries(files)) {
    const peer = Math.min(...["bayes", "wink"].map((each) => run([peerCommand, each, path]).ms));
    const ours = ["bernoulli", "tuned"].map((model) =>
      run([command, "evaluate", path, "--model", model]),
    );
    const size = `${(statSync(path).size / 1e6).toFixed(1)} MB`;
    printRow([
      `${name}, ${size}`,
      duration(peer),
      ...ours.map(({ ms }) => `${duration(ms)} (${times(peer / ms)})`),
      `${ours[1].peak} MB`,
    ]);
  }

  const [small] = Object.values(files);
  const model = scratchPath("filter.spamlab");
  for (const [at, { path, label }] of spamAssassinFiles().entries())
    scratchFile(`mail/${label}/${at}`, readFileSync(path));
  printRow(["Other commands, with tuned", "Time"], true);
  for (const [name, args] of Object.entries({
    "Node, doing nothing": ["--eval", ""],
    "`train` on the small file": [command, "train", small, "-o", model],
    "`evaluate --folds 5` on it": [command, "evaluate", small, "--folds", "5"],
    "`classify --file` on it": [command, "classify", "--load", model, "--file", small],
    "`classify --explain`, one message": [
      command,
      "classify",
      "--load",
      model,
      "--explain",
      "Win a prize",
    ],
    "`evaluate` on 6,046 raw e-mails": [command, "evaluate", scratchPath("mail")],
  })) {
    printRow([name, duration(run(args, 5).ms)]);
  }
}
