#pragma once

#include <cmath>
#include <span>

#include "bayes/tuned/experts.hpp"

namespace spamlab {

// Turns the experts' signals into log odds that mean what they say.
struct Blend {
  Signals weights{};
  double bias = 0;

  // The log odds approach this and never pass it: few messages cannot justify much certainty.
  double limit = 1;

  bool uses_headers() const { return weights[adjustment_of(kHeaderPart)] != 0; }
  // Goes `share` of the way to a blend that was fitted on other messages.
  Blend toward(const Blend& other, double share) const;

  double damping(double raw) const { return 1 / std::sqrt(1 + (raw / limit) * (raw / limit)); }

  double sum(const Signals& signals) const {
    double sum = bias;
    for (std::size_t signal = 0; signal < kSignalCount; ++signal) {
      sum += weights[signal] * signals[signal];
    }
    return sum;
  }

  double sum_of_headers(const Signals& signals) const {
    constexpr std::size_t kAdjustment = adjustment_of(kHeaderPart);
    return weights[kHeaders] * signals[kHeaders] + weights[kAdjustment] * signals[kAdjustment];
  }
};

// A training message's signals, taken as if the model had never seen it.
struct Trial {
  Signals signals;
  bool is_spam;
};

// Leaves out the headers' signals unless `uses_headers`.
Blend fit_blend(std::span<const Trial> trials, bool uses_headers);

}  // namespace spamlab
