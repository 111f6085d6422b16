#pragma once

// The five functions of the classroom exercise. The textbook model is made of them.

#include "bayes/dataset.hpp"
#include "bayes/word_tables.hpp"

namespace spamlab {

WordSet tokenize(std::string_view message,
                 std::shared_ptr<Vocabulary> vocabulary = std::make_shared<Vocabulary>());

WordCounts count_words(const Sample& training_set);

WordProbs word_probabilities(const WordCounts& counts, double total_spams, double total_non_spams,
                             double k = 0.5);

double spam_probability(const WordProbs& word_probs, const Text& message, double total_spams,
                        double total_non_spams, double k = 0.5);

std::string_view naiveBayes_classify(const WordProbs& word_probs, const Text& message,
                                     double total_spams, double total_non_spams, double k = 0.5);

}  // namespace spamlab
