// Prints the median milliseconds of this process's first nine calls of one model or peer.

import { readFileSync } from "node:fs";
import { train } from "spamlab";
import { median } from "./measure.mjs";
import { latinWords, peers } from "./peers.mjs";

const [name, path] = process.argv.slice(2);
const { training, held } = JSON.parse(readFileSync(path, "utf8"));
const calls = [];
while (calls.length < 9) {
  const start = performance.now();
  if (name in peers) await (await peers[name](...training, latinWords))(held);
  else (await train(...training, { model: name })).predict(held);
  calls.push(performance.now() - start);
}
console.log(median(calls));
