import { train } from "spamlab";
import { shortMessages } from "./inputs.mjs";
import { printRow } from "./measure.mjs";

export async function memory() {
  const { texts, labels } = shortMessages();
  printRow(["Resident memory while retraining tuned", "After 10", "After 100", "After 200"], true);
  for (const disposes of [true, false]) {
    const sizes = [];
    for (let round = 1; round <= 200; round++) {
      const model = await train(texts, labels);
      if (disposes) model.dispose();
      if ([10, 100, 200].includes(round))
        sizes.push(`${Math.round(process.memoryUsage.rss() / 1e6)} MB`);
    }
    printRow([disposes ? "Calling `dispose`" : "Leaving it to the garbage collector", ...sizes]);
  }
}
