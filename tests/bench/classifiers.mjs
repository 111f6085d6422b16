// The two sides of the disguises benchmark. `train` gives a function from messages to scores, which
// are above 0 for spam. A model replaces the earlier one of its name.

import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { evaluate, load, train } from "spamlab";
import { root } from "../support/files.mjs";

export function tuned() {
  const models = new Map();
  return {
    name: "tuned",
    async train(name, { texts, labels }) {
      const trained = await train(texts, labels);
      // Through its file, which is what a stranger would have.
      const model = await load(trained.save());
      trained.dispose();
      models.get(name)?.dispose();
      models.set(name, model);
      const { threshold } = model.info();
      return (messages) => Array.from(model.probabilities(messages), (p) => p - threshold);
    },
    async unseenRecall({ texts, labels }) {
      const { report } = (await evaluate(texts, labels, { folds: 5 })).withoutCopies();
      return report?.values.spam?.recall;
    },
    close() {
      for (const model of models.values()) model.dispose();
    },
  };
}

/** It gets what our readers make of a mail as one text, with the headers if it trained on any. */
function flat(message, hasHeaders) {
  if (typeof message === "string") return message;
  const { text, headers, alternatives = [] } = message;
  return [hasHeaders ? headers : "", text, ...alternatives].join("\n");
}

export function characterSvm() {
  const script = join(root, "tests", "sklearn", "character_svm.py");
  const child = spawn(process.env.SPAMLAB_PYTHON, ["-B", "-W", "ignore", script], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(request) {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { value, done } = await answers.next();
    if (done) throw new Error("scikit-learn stopped without an answer.");
    return JSON.parse(value);
  }
  return {
    name: "character SVM",
    async train(name, { texts, labels }) {
      const hasHeaders = texts.some((message) => message.headers);
      const flatten = (messages) => messages.map((message) => flat(message, hasHeaders));
      await ask({ name, texts: flatten(texts), labels });
      return (messages) => ask({ name, texts: flatten(messages) });
    },
    close: () => child.stdin.end(),
  };
}
