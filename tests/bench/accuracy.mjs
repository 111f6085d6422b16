// Cross-validates our models and real scikit-learn on the same folds.

import { join } from "node:path";
import { evaluate } from "spamlab";
import { example, root, scratchFile, toCsv } from "../support/files.mjs";
import { seeded, shuffled } from "../support/messages.mjs";
import { python } from "../support/programs.mjs";
import { longMessages, publicCorpora } from "./inputs.mjs";
import { printRow } from "./measure.mjs";

/** Copies would let every classifier look better than it is. */
function distinct({ texts, labels }) {
  const labelByText = new Map(texts.map((text, row) => [text, labels[row]]));
  labelByText.delete("");
  return { texts: [...labelByText.keys()], labels: [...labelByText.values()] };
}

/** A few hundred messages, of which one in ten is spam. */
function fewAndUneven({ texts, labels }) {
  const order = shuffled([...labels.keys()], seeded(1));
  const first = (label, count) => order.filter((row) => labels[row] === label).slice(0, count);
  const rows = [...first("spam", 40), ...first("ham", 360)];
  return { texts: rows.map((row) => texts[row]), labels: rows.map((row) => labels[row]) };
}

async function* corpora() {
  yield* publicCorpora();
  const mail = distinct(await longMessages());
  yield ["SpamAssassin text", mail];
  yield ["The same, few and uneven", fewAndUneven(mail)];
  yield ["The built-in example", example()];
  const subjects = mail.texts.map((text) => text.split("\n")[0]);
  yield ["SpamAssassin subject lines", distinct({ ...mail, texts: subjects })];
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
  for await (const [name, data] of corpora()) {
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
