#include "bayes/naive_bayes.hpp"

#include <utility>

#include "bayes/errors.hpp"
#include "bayes/log_odds.hpp"

namespace spamlab {

std::vector<std::string> tokenize(std::string_view message) {
  Vocabulary vocabulary;
  std::vector<std::string> words;
  for (const Id word : vocabulary.add_words(message)) words.emplace_back(vocabulary.word(word));
  return words;
}

WordCounts count_words(const Sample& training_set) {
  const Dataset& data = training_set.data;
  std::vector<ClassCounts> counts(data.vocabulary()->size());
  for (const Row row : training_set.rows_in_order()) {
    const bool is_spam = data.is_spam(row);
    for (const Id word : data.words(row)) ++counts[word].of(is_spam);
  }
  return {data.vocabulary(), std::move(counts)};
}

WordProbs word_probabilities(const WordCounts& counts, double total_spams, double total_non_spams,
                             double k) {
  const Smoothing smoothed(total_spams, total_non_spams, k);
  std::vector<WordProbability> probabilities;
  probabilities.reserve(counts.by_word.size());
  for (const ClassCounts count : counts.by_word) probabilities.push_back(smoothed(count));
  return {counts.vocabulary, std::move(probabilities)};
}

double spam_probability(const WordProbs& word_probs, std::string_view message, double total_spams,
                        double total_non_spams, double k) {
  const double unseen = Smoothing(total_spams, total_non_spams, k).unseen_word().log_odds();
  const auto words = word_probs.weights.vocabulary->look_up_words(message);
  return probability_from(word_probs.weights.sum(words, unseen));
}

std::string_view naiveBayes_classify(const WordProbs& word_probs, std::string_view message,
                                     double total_spams, double total_non_spams, double k) {
  const double probability = spam_probability(word_probs, message, total_spams, total_non_spams, k);
  return is_flagged(probability) ? "spam" : "ham";
}

Smoothing::Smoothing(double total_spams, double total_non_spams, double k)
    : total_spams_(total_spams), total_non_spams_(total_non_spams), k_(k) {
  if (!(k > 0) || !std::isfinite(2 * k)) throw SettingError("k must be a finite number above 0.");
  for (const double total : {total_spams, total_non_spams}) {
    if (!(total >= 0) || !std::isfinite(total)) {
      throw InputError("total_spams and total_non_spams must be numbers of messages, 0 or more.");
    }
    if (k / (total + 2 * k) == 0) throw SettingError("k is too close to 0 to compute with.");
  }
}

WordProbability Smoothing::operator()(ClassCounts count) const {
  return {(count.spam + k_) / (total_spams_ + 2 * k_),
          (count.ham + k_) / (total_non_spams_ + 2 * k_)};
}

WordProbs::WordProbs(std::shared_ptr<Vocabulary> vocabulary,
                     std::vector<WordProbability> probabilities)
    : by_word(std::move(probabilities)), weights{std::move(vocabulary), {}} {
  weights.by_word.reserve(by_word.size());
  for (const WordProbability word : by_word) weights.by_word.push_back(word.log_odds());
}

}  // namespace spamlab
