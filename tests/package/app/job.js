/** The main job, given the package's main entry however it was loaded. */
export async function job(spamlab) {
  // These come before any `await`, as they must work at once.
  const words = [...spamlab.tokenize("Win, WIN cash")];
  const counts = spamlab.count_words([
    ["win cash", true],
    ["win at chess", false],
  ]);
  const wordProbs = spamlab.word_probabilities(counts, 1, 1);
  const probability = spamlab.spam_probability(wordProbs, "cash", 1, 1).toFixed(2);
  const label = spamlab.naiveBayes_classify(wordProbs, "chess", 1, 1);

  const texts = ["Win cash now", "Claim your cash prize", "Lunch at noon?", "See you at lunch"];
  const model = await spamlab.train(texts, ["spam", "spam", "ham", "ham"]);
  const copy = await spamlab.load(model.save());
  const predicted = copy.predict(["\uff23\uff21\uff33\uff28 prize", "at lunch"]);
  const refusal = await spamlab.load(new Uint8Array(9)).catch((error) => error);
  return { words, probability, label, predicted, refused: refusal instanceof spamlab.SpamlabError };
}
