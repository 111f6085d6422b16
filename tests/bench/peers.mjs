// Each peer trains on texts and labels, then gives a function that labels more texts.

import bayes from "bayes";
import wink from "wink-naive-bayes-text-classifier";

export const tokenizer = (text) => [...new Set(text.toLowerCase().match(/[a-z0-9']+/g))];

export const peers = {
  async bayes(texts, labels) {
    const classifier = bayes({ tokenizer });
    for (let row = 0; row < texts.length; row++) await classifier.learn(texts[row], labels[row]);
    return (more) => Promise.all(more.map((text) => classifier.categorize(text)));
  },
  async wink(texts, labels) {
    const classifier = wink();
    classifier.definePrepTasks([tokenizer]);
    classifier.defineConfig({ smoothingFactor: 0.5 });
    for (let row = 0; row < texts.length; row++) classifier.learn(texts[row], labels[row]);
    classifier.consolidate();
    return (more) => more.map((text) => classifier.predict(text));
  },
};
