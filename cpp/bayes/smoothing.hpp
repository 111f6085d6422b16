#pragma once

#include <cmath>

#include "bayes/errors.hpp"
#include "bayes/word_tables.hpp"

namespace spamlab {

inline void check_smoothing(double total_spams, double total_non_spams, double k) {
  if (!(k > 0) || !std::isfinite(2 * k)) throw SettingError("k must be a finite number above 0.");
  for (const double total : {total_spams, total_non_spams}) {
    if (!(total >= 0) || !std::isfinite(total)) {
      throw InputError("total_spams and total_non_spams must be numbers of messages, 0 or more.");
    }
    if (k / (total + 2 * k) == 0) throw SettingError("k is too close to 0 to compute with.");
  }
}

// A word that no training message has: both of its counts are 0.
inline WordProbability unseen_word(double total_spams, double total_non_spams, double k) {
  check_smoothing(total_spams, total_non_spams, k);
  return {k / (total_spams + 2 * k), k / (total_non_spams + 2 * k)};
}

}  // namespace spamlab
