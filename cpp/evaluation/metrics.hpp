#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace spamlab {

// 1 for spam and 0 for ham, message by message.
using Labels = std::span<const std::uint8_t>;

struct Confusion {
  std::uint32_t ham_passed = 0;
  std::uint32_t ham_blocked = 0;
  std::uint32_t spam_missed = 0;
  std::uint32_t spam_caught = 0;

  std::uint32_t errors() const { return ham_blocked + spam_missed; }
  std::uint32_t total() const { return ham_passed + spam_caught + errors(); }
};

struct Scores {
  double precision = 0;
  double recall = 0;
  double f1 = 0;
  std::uint32_t support = 0;
};

// As in scikit-learn, a ratio with a zero denominator is 0, and a class that is neither present
// nor predicted is left out of the averages.
struct Metrics {
  Confusion confusion;
  bool has_ham = false;
  bool has_spam = false;
  Scores ham;
  Scores spam;
  Scores macro;
  Scores weighted;
  double accuracy = 0;
  // Matthews correlation coefficient.
  double mcc = 0;
};

Confusion confusion_matrix(Labels actual, Labels predicted);
Metrics measure(const Confusion& confusion);

struct Spread {
  double mean = 0;
  // As NumPy's std, which is how cross_val_score is usually summed up.
  double deviation = 0;
  double lowest = 0;
  double highest = 0;
};

Spread spread_of(std::span<const double> values);

// Wilson's 95% interval for the share of hits.
std::array<double, 2> likely_range(double hits, double misses);

}  // namespace spamlab
