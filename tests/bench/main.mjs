import { availableParallelism, cpus } from "node:os";
import { dataFolder } from "../support/files.mjs";
import { accuracy } from "./accuracy.mjs";
import { features, first, readers, training, untrained } from "./api.mjs";
import { commands, evaluating } from "./command.mjs";
import { disguises } from "./disguises.mjs";
import { memory } from "./memory.mjs";
import { page } from "./page.mjs";
import { ready } from "./ready.mjs";

// Memory comes first, while the process is still small.
const speed = { memory, first, training, features, readers, untrained, evaluating, commands, page };
const parts = { ...speed, accuracy, disguises, ready };
const [chosen, ...args] = process.argv.slice(2);

if (chosen && !Object.hasOwn(parts, chosen)) {
  console.error(`The parts are: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
if (!dataFolder) console.log("spam.csv was skipped: SPAMLAB_DATA is not set.");
for (const part of chosen ? [parts[chosen]] : Object.values(speed)) await part(...args);
