#include <memory>
#include <string>

#include "bayes/errors.hpp"
#include "bayes/naive_bayes.hpp"
#include "bindings/batch.hpp"
#include "bindings/expose.hpp"
#include "bindings/word_list.hpp"

namespace spamlab::bindings {
namespace {

// A space follows each word.
std::string tokenize_message(const Batch& batch) {
  // A new vocabulary for each call would take most of its time. This one stays empty.
  static const auto kVocabulary = std::make_shared<Vocabulary>();
  const WordSet found = tokenize(batch[0].text, kVocabulary);
  std::string words;
  words.reserve(batch[0].text.size() + 1);
  for (const Id word : found) words.append(found.spelling(word)).push_back(' ');
  return words;
}

WordList count_dataset_words(const Dataset& data) {
  const WordCounts counts = count_words({data, data.all_rows()});
  WordListBuilder list;
  for (Id word = 0; word < counts.by_word.size(); ++word) {
    const auto [spam, ham] = counts.by_word[word];
    list.add(counts.vocabulary->word(word), {static_cast<double>(spam), static_cast<double>(ham)});
  }
  return list.finish();
}

Float64Array smooth_counts(const Uint32Array& count_pairs, double spams, double hams, double k) {
  const auto pairs = from_js(count_pairs);
  WordCounts counts;
  for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
    counts.by_word.push_back({pairs[at], pairs[at + 1]});
  }
  std::vector<double> probabilities;
  const WordProbs probs = word_probabilities(counts, spams, hams, k);
  probabilities.reserve(pairs.size());
  for (const Id row : probs.row_of_word) {
    probabilities.push_back(probs.rows[row].spam);
    probabilities.push_back(probs.rows[row].non_spam);
  }
  return to_js(probabilities);
}

// `words` holds one word per row. As in a Python dict, the last of two equal words wins.
std::unique_ptr<WordProbs> index_word_probs(const Dataset& words,
                                            const Float64Array& probability_pairs) {
  const auto pairs = from_js(probability_pairs);
  auto probs = std::make_unique<WordProbs>(std::make_shared<Vocabulary>());
  for (Row row = 0; row < words.size(); ++row) {
    const WordProbability probability{pairs.at(2 * row), pairs.at(2 * row + 1)};
    if (!std::isfinite(probability.log_odds())) {
      throw InputError("Each probability in word_probs must be a number above 0.");
    }
    const Id word = probs->vocabulary->add_word(words.message(row).text);
    if (word == kNoId) continue;
    probs->row_of_word.resize(probs->vocabulary->size());
    probs->row_of_word[word] = probs->rows.size();
    probs->rows.push_back(probability);
  }
  return probs;
}

double message_probability(const WordProbs& word_probs, const Batch& batch, double spams,
                           double hams, double k) {
  return spam_probability(word_probs, batch[0].text, spams, hams, k);
}

bool message_is_spam(const WordProbs& word_probs, const Batch& batch, double spams, double hams,
                     double k) {
  return naiveBayes_classify(word_probs, batch[0].text, spams, hams, k) == "spam";
}

}  // namespace

EMSCRIPTEN_BINDINGS(five_functions) {
  emscripten::class_<WordProbs>("WordProbs");  // NOLINT(bugprone-unused-raii)
  expose<tokenize_message>("tokenize(batch)");
  expose<count_dataset_words>("countWords(data)");
  expose<smooth_counts>("wordProbabilities(counts, spams, hams, k)");
  expose<index_word_probs>("indexWordProbs(words, probabilities)");
  expose<message_probability>("spamProbability(wordProbs, batch, spams, hams, k)");
  expose<message_is_spam>("isSpam(wordProbs, batch, spams, hams, k)");
}

}  // namespace spamlab::bindings
