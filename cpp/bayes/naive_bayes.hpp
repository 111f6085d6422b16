#pragma once

// The five functions of the classroom exercise. Spam and ham are equally likely beforehand.

#include <cmath>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bayes/dataset.hpp"
#include "bayes/word_weights.hpp"

namespace spamlab {

// For each word of the vocabulary, how many messages of each class have it.
struct WordCounts {
  std::shared_ptr<Vocabulary> vocabulary;
  std::vector<ClassCounts> by_word;
};

// The chance that a message of each class has a word.
struct WordProbability {
  double spam;
  double non_spam;

  double log_odds() const { return std::log(spam) - std::log(non_spam); }
};

struct WordProbs {
  WordProbs(std::shared_ptr<Vocabulary> vocabulary, std::vector<WordProbability> probabilities);

  std::vector<WordProbability> by_word;
  WordWeights weights;
};

std::vector<std::string> tokenize(std::string_view message);

WordCounts count_words(const Sample& training_set);

WordProbs word_probabilities(const WordCounts& counts, double total_spams, double total_non_spams,
                             double k = 0.5);

double spam_probability(const WordProbs& word_probs, std::string_view message, double total_spams,
                        double total_non_spams, double k = 0.5);

std::string_view naiveBayes_classify(const WordProbs& word_probs, std::string_view message,
                                     double total_spams, double total_non_spams, double k = 0.5);

// The smoothing behind word_probabilities: as if each class had k more messages with the word, and
// k more without.
class Smoothing {
 public:
  Smoothing(double total_spams, double total_non_spams, double k);

  WordProbability operator()(ClassCounts count) const;
  WordProbability unseen_word() const { return (*this)({}); }

 private:
  double total_spams_;
  double total_non_spams_;
  double k_;
};

}  // namespace spamlab
