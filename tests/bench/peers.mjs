// Each peer trains on texts and labels, then gives a function that labels more texts. It imports
// its own library, so that a timed process does not pay for the other one.

export const latinWords = (text) => [...new Set(text.toLowerCase().match(/[a-z0-9']+/g))];
export const unicodeWords = (text) => [
  ...new Set(text.toLowerCase().match(/\p{sc=Han}|[\p{sc=Cyrillic}\w']+/gu)),
];

export const peers = {
  async bayes(texts, labels, tokenizer) {
    const { default: bayes } = await import("bayes");
    const classifier = bayes({ tokenizer });
    for (let row = 0; row < texts.length; row++) await classifier.learn(texts[row], labels[row]);
    return (more) => Promise.all(more.map((text) => classifier.categorize(text)));
  },
  async wink(texts, labels, tokenizer) {
    const { default: wink } = await import("wink-naive-bayes-text-classifier");
    const classifier = wink();
    classifier.definePrepTasks([tokenizer]);
    classifier.defineConfig({ smoothingFactor: 0.5 });
    for (let row = 0; row < texts.length; row++) classifier.learn(texts[row], labels[row]);
    classifier.consolidate();
    return Object.assign((more) => more.map((text) => classifier.predict(text)), { classifier });
  },
};

/** Not a library: the least that plain JavaScript has to do. */
export function bareLoop(texts, labels, tokenizer) {
  const counts = new Map();
  const totals = [1, 1];
  texts.forEach((text, row) => {
    const side = labels[row] === "spam" ? 0 : 1;
    totals[side]++;
    for (const word of tokenizer(text)) {
      let count = counts.get(word);
      if (!count) {
        count = [0.5, 0.5];
        counts.set(word, count);
      }
      count[side]++;
    }
  });
  const weightOf = ([spam, ham] = [0.5, 0.5]) => Math.log(spam / totals[0] / (ham / totals[1]));
  const score = (text) =>
    tokenizer(text).reduce((sum, word) => sum + weightOf(counts.get(word)), 0);
  return (more) => more.map((text) => (score(text) > 0 ? "spam" : "ham"));
}
