#pragma once

#include <cmath>
#include <cstdlib>

#include "bayes/model.hpp"

namespace spamlab::fuzz {

inline void check(bool holds) {
  if (!holds) std::abort();
}

inline void check_reasons(Model& model, Message message) {
  const Explanation explanation = model.explain(message);
  double total = explanation.base;
  double size = std::abs(total);
  for (const auto [bytes, share, in_headers] : explanation.pieces) {
    check(bytes.begin < bytes.end &&
          bytes.end <= (in_headers ? message.headers : message.text).size());
    total += share;
    size += std::abs(share);
  }
  check(std::isfinite(explanation.log_odds));
  check(std::abs(total - explanation.log_odds) <= 1e-6 * (1 + size));
}

}  // namespace spamlab::fuzz
