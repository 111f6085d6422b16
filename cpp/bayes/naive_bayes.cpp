#include "bayes/naive_bayes.hpp"

#include "bayes/log_odds.hpp"
#include "bayes/smoothing.hpp"

namespace spamlab {

// The set of distinct runs of [a-z0-9'] in the lower-cased message.
WordSet tokenize(std::string_view message, std::shared_ptr<Vocabulary> vocabulary) {
  vocabulary->scanner().lower_case(message);
  vocabulary->scanner().find_runs();
  const auto words = vocabulary->distinct_runs();
  return {std::move(vocabulary), words};
}

// For each word, the spam messages with it and the non-spam messages with it.
WordCounts count_words(const Sample& training_set) {
  const Dataset& data = training_set.data;
  std::vector<ClassCounts> counts(data.vocabulary()->size());
  for (const Row message : training_set.rows_in_order()) {
    const bool is_spam = data.is_spam(message);
    for (const Id word : data.words(message)) ++counts[word].of(is_spam);
  }
  return {data.vocabulary(), std::move(counts)};
}

// It is as if each class had k more messages with the word, and k more without.
WordProbs word_probabilities(const WordCounts& counts, double total_spams, double total_non_spams,
                             double k) {
  check_smoothing(total_spams, total_non_spams, k);
  return WordProbs::for_each_word(counts, [&](ClassCounts count) {
    return WordProbability((count.spam + k) / (total_spams + 2 * k),
                           (count.ham + k) / (total_non_spams + 2 * k));
  });
}

// Spam and ham are equally likely beforehand.
double spam_probability(const WordProbs& word_probs, const Text& message, double total_spams,
                        double total_non_spams, double k) {
  const WordProbability unseen = unseen_word(total_spams, total_non_spams, k);
  double log_p_spam = 0;
  double log_p_ham = 0;
  for (const Id word :
       message.words ? *message.words : tokenize(message.text, word_probs.vocabulary)) {
    log_p_spam += word_probs.of(word, unseen).log_spam;
    log_p_ham += word_probs.of(word, unseen).log_non_spam;
  }
  // p_spam / (p_spam + p_ham). On a long message both are too small for a double, so it works from
  // their logs.
  return probability_from(log_p_spam, log_p_ham);
}

std::string_view naiveBayes_classify(const WordProbs& word_probs, const Text& message,
                                     double total_spams, double total_non_spams, double k) {
  return spam_probability(word_probs, message, total_spams, total_non_spams, k) > 0.5 ? "spam"
                                                                                      : "ham";
}

}  // namespace spamlab
