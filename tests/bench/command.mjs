import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { command } from "../support/programs.mjs";
import {
  generated,
  longMessages,
  mailFiles,
  otherCorpora,
  recombined,
  repeated,
  shortMessages,
} from "./inputs.mjs";
import { beside, duration, median, megabytes, printRow } from "./measure.mjs";

const MODELS = ["bernoulli", "tuned"];
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error('\\npeak',process.resourceUsage().maxRSS))";
const peerCommand = join(root, "tests", "bench", "peer-command.mjs");

/** A whole process: its milliseconds, and its peak resident bytes. */
function run(args, input) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
    input,
    stdio: ["pipe", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(String(stderr));
  return { ms: performance.now() - start, peak: /peak (\d+)\s*$/.exec(stderr)[1] * 1024 };
}

const summary = (runs) => ({
  ms: median(runs.map(({ ms }) => ms)),
  peak: Math.max(...runs.map(({ peak }) => peak)),
});

function compareOn(input) {
  const path = input.path ?? scratchFile("messages.csv", toCsv(input));
  const { size } = statSync(path);
  const runPeer = (name) => ({ name, ...run([peerCommand, name, path]) });
  const isSmall = size < 1e7;
  let peers = ["bayes", "wink"];
  const runs = [];
  // In turns, so that a slow spell of the machine falls on every side.
  for (let round = 0; round < (isSmall ? 15 : 3); round++) {
    const theirs = peers.map(runPeer).sort((a, b) => a.ms - b.ms);
    if (!isSmall) peers = [theirs[0].name];
    const ours = MODELS.map((name) => ({
      name,
      ...run([command, "evaluate", path, "--model", name]),
    }));
    runs.push(...theirs, ...ours);
  }
  const of = (name) => summary(runs.filter((each) => each.name === name));
  const [peer] = peers.map(of).sort((a, b) => a.ms - b.ms);
  const ours = MODELS.map(of);
  printRow([
    `${input.name}, ${megabytes(size)}`,
    duration(peer.ms),
    ...ours.map(({ ms }) => beside(ms, peer.ms)),
    // A process's peak starts at the size of the one that spawned it, which hides a small one.
    ...[peer, ...ours].map(({ peak }) => (isSmall ? "–" : megabytes(peak))),
  ]);
}

export async function evaluating() {
  const peaks = ["the peer", ...MODELS].map((name) => `Peak memory of ${name}`);
  printRow(["`spamlab evaluate`", "Papa Parse + the faster peer", ...MODELS, ...peaks], true);
  for (const input of [shortMessages(), ...otherCorpora()]) compareOn(input);
  compareOn(recombined(500_000));
  compareOn(generated(1_000_000));
  compareOn(repeated(await longMessages(), 4));
}

export function commands() {
  const short = shortMessages();
  const csv = short.path ? readFileSync(short.path) : toCsv(short);
  const mails = mailFiles().map(({ path, label }, at) =>
    scratchFile(`mail/${label}/${at}`, readFileSync(path)),
  );
  const places = {
    FILE: scratchFile("small.csv", csv),
    MODEL: scratchPath("filter.spamlab"),
    MAIL: scratchPath("mail"),
    TEXT: "Win a prize",
  };
  const piped = { FILE: csv, TEXT: places.TEXT, EMAIL: readFileSync(mails[0]) };
  const time = (args, input) =>
    duration(summary(Array.from({ length: 3 }, () => run(args, input))).ms);
  printRow(
    [`With tuned. FILE is ${short.name}, and MAIL ${mails.length} raw e-mails`, "Time"],
    true,
  );
  printRow(["Node, doing nothing", time(["--eval", ""])]);
  for (const line of [
    "train FILE --base ready -o MODEL",
    "train FILE -o MODEL",
    "evaluate FILE --folds 5",
    "evaluate - < FILE",
    "evaluate MAIL",
    "evaluate --load MODEL FILE",
    "evaluate --load ready FILE",
    "classify TEXT",
    "classify --load MODEL --explain TEXT",
    "classify --load MODEL - < TEXT",
    "classify --load MODEL - < EMAIL",
    "classify --load MODEL --file FILE",
    "learn --load MODEL FILE",
  ]) {
    const [call, input] = line.split(" < ");
    const args = call.split(" ").map((word) => places[word] ?? word);
    printRow([`\`${line}\``, time([command, ...args], piped[input])]);
  }
}
