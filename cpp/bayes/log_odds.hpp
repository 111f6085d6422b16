#pragma once

#include <cmath>

namespace spamlab {

// p_spam / (p_spam + p_ham), from log(p_spam) - log(p_ham). Exponentiating each side instead would
// give 0/0 on a long message.
inline double probability_from(double log_odds) {
  // Evidence that cancels out leaves rounding noise, which must not decide a verdict.
  if (std::abs(log_odds) < 1e-12) return 0.5;
  return 1 / (1 + std::exp(-log_odds));
}

inline double probability_from(double log_p_spam, double log_p_ham) {
  // The noise grows with the sums.
  const bool cancels = std::abs(log_p_spam - log_p_ham) < 1e-14 * std::abs(log_p_ham);
  return cancels ? 0.5 : probability_from(log_p_spam - log_p_ham);
}

// A message exactly at the threshold is ham.
inline bool is_flagged(double probability, double threshold) {
  return probability > threshold;
}

}  // namespace spamlab
