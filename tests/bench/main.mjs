import { Dataset, train } from "spamlab";
import { Bench } from "tinybench";
import { dataFolder, example, spamCsv } from "../support/files.mjs";
import { peers } from "./peers.mjs";

if (!dataFolder) console.log("spam.csv was skipped: SPAMLAB_DATA is not set.");
for (const load of dataFolder ? [spamCsv, example] : [example]) {
  const { texts, labels } = load();
  const split = new Dataset(texts, labels).split();
  const pick = (values, rows) => Array.from(rows, (row) => values[row]);
  const training = [pick(texts, split.train), pick(labels, split.train)];
  const held = pick(texts, split.test);
  const bench = new Bench({ throws: true, time: 500, iterations: 9, warmupIterations: 3 });
  for (const [name, peer] of Object.entries(peers)) {
    bench.add(name, async () => (await peer(...training))(held));
  }
  for (const model of ["bernoulli", "textbook", "tuned"]) {
    bench.add(model, async () => (await train(...training, { model })).predict(held));
  }
  await bench.run();
  const fastest = Math.min(
    ...Object.keys(peers).map((name) => bench.getTask(name).result.latency.p50),
  );
  for (const { name, result } of bench.tasks) {
    console.log(
      load.name,
      name,
      `${result.latency.p50.toFixed(2)} ms`,
      `${(fastest / result.latency.p50).toFixed(1)}×`,
    );
  }
}
