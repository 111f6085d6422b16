#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "bayes/model.hpp"

namespace spamlab {

// The words that lean furthest to one class. Equal ones come in the order of their letters.
inline std::vector<WordEvidence> strongest_words(std::vector<WordEvidence> words, bool of_spam,
                                                 std::size_t most) {
  const double sign = of_spam ? 1 : -1;
  std::erase_if(words, [&](const WordEvidence& word) { return sign * word.log_odds <= 0; });
  const auto last = words.begin() + static_cast<std::ptrdiff_t>(std::min(most, words.size()));
  std::ranges::partial_sort(words, last, {}, [&](const WordEvidence& word) {
    return std::pair(-sign * word.log_odds, std::string_view(word.word));
  });
  words.erase(last, words.end());
  return words;
}

}  // namespace spamlab
