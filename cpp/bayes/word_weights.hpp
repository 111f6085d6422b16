#pragma once

#include <memory>
#include <span>
#include <vector>

#include "text/vocabulary.hpp"

namespace spamlab {

// Each word's log odds of spam, worked out once so that scoring a message is only a sum.
struct WordWeights {
  std::shared_ptr<Vocabulary> vocabulary;
  std::vector<double> by_word;

  double of(Id word, double unseen) const { return word < by_word.size() ? by_word[word] : unseen; }

  double sum(std::span<const Id> words, double unseen) const {
    double total = 0;
    for (const Id word : words) total += of(word, unseen);
    return total;
  }
};

}  // namespace spamlab
