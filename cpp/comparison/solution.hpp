#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bayes/class_counts.hpp"
#include "comparison/departures.hpp"

namespace spamlab::comparison {

// The exercise as a student might have solved it: plainly, and with any of the departures.
class Solution {
 public:
  using Numbers = std::span<const std::uint32_t>;

  // Message i has the numbered words from starts[i] up to starts[i + 1], repeats included.
  Solution(std::vector<std::uint32_t> words, std::vector<std::uint32_t> starts,
           std::vector<std::uint8_t> spam_flags);

  // Returns how many distinct words it saw. The calls below follow the same departures.
  std::uint32_t train(std::uint32_t departures, Numbers rows);

  // Two numbers for each word: spam, then ham.
  std::vector<double> counts(Numbers words) const;
  std::vector<double> word_probs(Numbers words, double k) const;

  // Three numbers for each row: the least and the most that its probability could come to, which
  // are NaN for 0/0, then 1 for spam, 0 for ham, or NaN where rounding would decide.
  std::vector<double> predictions(Numbers rows, double k, double threshold);

 private:
  using Pair = std::array<double, 2>;

  bool has(Departure departure) const { return (departures_ & departure) != 0; }
  bool is_spam(std::uint32_t row) const {
    return (spam_flags_.at(row) != 0) != has(kClassesSwapped);
  }
  Numbers words_of(std::uint32_t row, bool keeps_repeats);
  Pair smoothed(ClassCounts count, double k) const;
  Pair logs_without_words(double k) const;

  std::vector<std::uint32_t> words_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint8_t> spam_flags_;

  std::uint32_t departures_ = 0;
  std::vector<ClassCounts> counts_;
  ClassCounts totals_;

  std::vector<std::uint32_t> found_;
  std::vector<std::uint8_t> is_found_;
};

}  // namespace spamlab::comparison
