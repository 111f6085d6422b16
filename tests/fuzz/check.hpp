#pragma once

#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "bayes/model.hpp"

namespace spamlab::fuzz {

inline void check(bool holds) {
  if (!holds) std::abort();
}

inline void check_reasons(Model& model, Message message) {
  const Explanation explanation = model.explain(message);
  const std::array fields{message.text, message.headers, message.alternatives};
  double total = explanation.base;
  double size = std::abs(total);
  for (const auto [bytes, share, field] : explanation.pieces) {
    check(bytes.begin < bytes.end && bytes.end <= fields.at(std::to_underlying(field)).size());
    total += share;
    size += std::abs(share);
  }
  check(std::isfinite(explanation.log_odds));
  check(std::abs(total - explanation.log_odds) <= 1e-6 * (1 + size));
}

}  // namespace spamlab::fuzz
