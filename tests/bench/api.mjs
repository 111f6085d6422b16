import { join } from "node:path";
import * as spamlab from "spamlab";
import wink from "wink-naive-bayes-text-classifier";
import { root } from "../support/files.mjs";
import { python } from "../support/programs.mjs";
import { longMessages, otherScripts, shortMessages, splitOf } from "./inputs.mjs";
import { duration, medians, printRow, times } from "./measure.mjs";
import { bareLoop, latinWords, peers, unicodeWords } from "./peers.mjs";

const MODELS = ["bernoulli", "textbook", "tuned"];

export async function training() {
  printRow(["Train + predict", "bayes", "wink", "scikit-learn", "Bare loop", ...MODELS], true);
  for (const input of [shortMessages(), await longMessages(), ...otherScripts()]) {
    const { training: part, held } = splitOf(input);
    const tokenizer = input.isUnicode ? unicodeWords : latinWords;
    const models = input.isUnicode ? ["tuned"] : MODELS;
    const ms = await medians(
      Object.fromEntries([
        ...Object.entries({ ...peers, bareLoop }).map(([name, peer]) => [
          name,
          async () => (await peer(...part, tokenizer))(held),
        ]),
        ...models.map((model) => [
          model,
          async () => (await spamlab.train(...part, { model })).predict(held),
        ]),
      ]),
    );
    const pattern = input.isUnicode ? "[一-鿿]|[\\w']+" : "[a-z0-9']+";
    const sklearn = Number(
      python(
        [join(root, "tests", "sklearn", "timing.py")],
        JSON.stringify({ training: part, held, pattern }),
      ),
    );
    const fastest = Math.min(ms.bayes, ms.wink, sklearn);
    const size = input.texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / 1e6;
    printRow([
      `${input.name}, ${size.toFixed(1)} MB`,
      ...[ms.bayes, ms.wink, sklearn, ms.bareLoop].map(duration),
      ...MODELS.map((model) =>
        ms[model] ? `${duration(ms[model])} (${times(fastest / ms[model])})` : "–",
      ),
    ]);
  }
}

async function winkTasks({ training: part, held }) {
  const predict = await peers.wink(...part, latinWords);
  const file = predict.classifier.exportJSON();
  return {
    "Classify a batch": () => predict(held),
    "Classify one": (text) => predict.classifier.predict(text),
    Save: () => predict.classifier.exportJSON(),
    Load: () => {
      const loaded = wink();
      loaded.importJSON(file);
      loaded.consolidate();
    },
  };
}

async function ourTasks({ training: part, held }, { texts, labels }, model) {
  const trained = await spamlab.train(...part, { model });
  const file = trained.save();
  return {
    Evaluate: async () => (await spamlab.evaluate(texts, labels, { model })).report(),
    "Cross-validate, 5 folds": async () =>
      (await spamlab.evaluate(texts, labels, { model, folds: 5 })).report(),
    "Classify a batch": () => trained.predict(held),
    "Classify one": (text) => trained.classify(text),
    Explain: (text) => trained.explain(text),
    "Learn and take back": (text) => {
      trained.learn(text, "spam");
      trained.unlearn(text, "spam");
    },
    Save: () => trained.save(),
    Load: async () => (await spamlab.load(file)).dispose(),
  };
}

function fiveFunctionTasks({ training: [texts, labels] }) {
  const pairs = texts.map((text, row) => [text, labels[row] === "spam"]);
  const spams = pairs.filter((pair) => pair[1]).length;
  const totals = [spams, pairs.length - spams];
  const counts = spamlab.count_words(pairs);
  const probs = spamlab.word_probabilities(counts, ...totals);
  return {
    tokenize: (text) => spamlab.tokenize(text),
    count_words: () => spamlab.count_words(pairs),
    word_probabilities: () => spamlab.word_probabilities(counts, ...totals),
    spam_probability: (text) => spamlab.spam_probability(probs, text, ...totals),
    naiveBayes_classify: (text) => spamlab.naiveBayes_classify(probs, text, ...totals),
  };
}

/** A task that takes a text is run on 200 held-out ones, and timed per message. */
async function timeEach(tasks, held) {
  const some = held.slice(0, 200);
  const overSome = (task) => () => {
    for (const text of some) task(text);
  };
  const ms = await medians(
    Object.fromEntries(
      Object.entries(tasks).map(([name, task]) => [name, task.length ? overSome(task) : task]),
    ),
    5,
  );
  return Object.fromEntries(
    Object.entries(ms).map(([name, time]) => [
      name,
      tasks[name].length ? time / some.length : time,
    ]),
  );
}

export async function features() {
  const fives = [];
  for (const input of [shortMessages(), await longMessages()]) {
    const split = splitOf(input);
    const theirs = await timeEach(await winkTasks(split), split.held);
    const ours = [];
    for (const model of ["bernoulli", "tuned"])
      ours.push(await timeEach(await ourTasks(split, input, model), split.held));
    printRow([input.name, "wink", "bernoulli", "tuned"], true);
    for (const name of Object.keys(ours[0])) {
      const cells = ours.map(
        (ms) => duration(ms[name]) + (theirs[name] ? ` (${times(theirs[name] / ms[name])})` : ""),
      );
      printRow([name, theirs[name] ? duration(theirs[name]) : "–", ...cells]);
    }
    const regex = {
      "A regex and a Set": (text) => new Set(text.toLowerCase().match(/[a-z0-9']+/g)),
    };
    fives.push([input.name, await timeEach({ ...regex, ...fiveFunctionTasks(split) }, split.held)]);
  }
  printRow(["The five functions", ...fives.map(([name]) => name)], true);
  for (const name of Object.keys(fives[0][1]))
    printRow([name, ...fives.map(([, ms]) => duration(ms[name]))]);
}
