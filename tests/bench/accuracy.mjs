// Cross-validates our models and real scikit-learn on the same folds.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { evaluate } from "spamlab";
import { dataFolder, example, fromCsv, root, scratchFile, toCsv } from "../support/files.mjs";
import { python } from "../support/programs.mjs";
import { printRow } from "./measure.mjs";

function* corpora() {
  if (dataFolder) {
    for (const name of readdirSync(join(dataFolder, "corpora")).filter((file) =>
      file.endsWith(".csv"),
    )) {
      yield [basename(name, ".csv"), fromCsv(readFileSync(join(dataFolder, "corpora", name)))];
    }
  } else console.log("The corpora were skipped: SPAMLAB_DATA is not set.");
  yield ["example", example()];
}

export async function accuracy(seed = 0) {
  printRow(
    [
      "Corpus",
      "Messages",
      "bernoulli",
      "tuned",
      "scikit-learn's best",
      "Ratio",
      "Calibration error",
    ],
    true,
  );
  for (const [name, data] of corpora()) {
    const run = (model) =>
      evaluate(data.texts, data.labels, { model, folds: 5, seed: Number(seed) });
    const [bernoulli, tuned] = [await run("bernoulli"), await run("tuned")];
    const errors = (evaluation) => {
      const { hamBlocked, spamMissed } = evaluation.report().confusion;
      return hamBlocked + spamMissed;
    };
    const script = join(root, "tests", "sklearn", "pipelines.py");
    const theirs = JSON.parse(
      python([script, scratchFile("corpus.csv", toCsv(data)), String(seed)]),
    );
    const [pipeline, best] = Object.entries(theirs).sort((a, b) => a[1] - b[1])[0];
    printRow([
      name,
      data.texts.length.toLocaleString("en"),
      errors(bernoulli),
      errors(tuned),
      `${best} (${pipeline})`,
      ((errors(tuned) + 5) / (best + 5)).toFixed(2),
      tuned.curves().calibrationError.toFixed(3),
    ]);
  }
}
