// What `spamlab evaluate` does, with Papa Parse and an npm classifier.

import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { latinWords, peers } from "./peers.mjs";

const [peer, path] = process.argv.slice(2);
const rows = Papa.parse(readFileSync(path, "utf8"), {
  delimiter: ",",
  skipEmptyLines: true,
}).data.slice(1);
const [training, held] = [rows.filter((_, at) => at % 5), rows.filter((_, at) => at % 5 === 0)];
const column = (part, at) => part.map((row) => row[at]);
const predict = await peers[peer](column(training, 1), column(training, 0), latinWords);
const predicted = await predict(column(held, 1));
console.log(predicted.filter((label, at) => label === held[at][0]).length / held.length);
