#pragma once

#include <algorithm>

#include "bayes/tuned/blend.hpp"
#include "bayes/tuned/examples.hpp"

namespace spamlab {

// Fits the adjustments: a linear support vector machine whose inputs are the Naive Bayes log
// ratios (Wang and Manning, 2012), solved by dual coordinate descent (Hsieh and others, 2008).
class Adjuster {
 public:
  Adjuster(Experts& experts, std::size_t examples, ClassCounts totals)
      : experts_(experts),
        duals_(examples),
        spam_share_(static_cast<double>(totals.spam) / totals.total()) {}

  // Returns the example's signals from before this step.
  [[gnu::noinline]] Signals step(std::size_t index, const Example& example,
                                 const MessageFeatures& features) {
    auto [signals, scales] = experts_.weigh(features, example.counted);
    const double sign = example.is_spam ? 1 : -1;
    // The rarer class gets less slack, so that both weigh the same.
    const double slack = 2 * kSlack * (example.is_spam ? spam_share_ : 1 - spam_share_);
    for (const Part part : {kTextPart, kHeaderPart}) {
      if (part == kHeaderPart && !features.has_headers()) continue;
      const double scale = scales[adjustment_of(part)];
      double& signal = signals[adjustment_of(part)];
      signal += biases_[part];

      double& dual = duals_[index][part];
      const double squared_length = 1 - scale * scale + kBiasInput;
      const double change =
          std::max(-dual, (1 - sign * signal - slack * dual) / (squared_length + slack));
      if (change == 0) continue;
      dual += change;
      biases_[part] += sign * change * kBiasInput;
      const std::size_t text_end = features.ends[kHeaders - 1];
      const std::size_t end = part == kTextPart ? text_end : features.ids.size();
      const auto rate = static_cast<float>(sign * change * scale);
      for (std::size_t at = part == kTextPart ? 0 : text_end; at < end; ++at) {
        experts_.adjustment(features.ids[at]) += rate * experts_.log_ratios()[at];
      }
    }
    return signals;
  }

  bool is_settled(std::size_t index) const { return duals_[index] == PerPart{}; }

  // Signals hold these biases during training only.
  Blend with_biases(Blend blend) const {
    for (std::size_t part = 0; part < kPartCount; ++part) {
      blend.bias += blend.weights[adjustment_of(part)] * biases_[part];
    }
    return blend;
  }

 private:
  // The support vector machine's 1 / 2C, and its bias's share of a message's squared length.
  static constexpr double kSlack = 0.25;
  static constexpr double kBiasInput = 0.03;

  using PerPart = std::array<double, kPartCount>;

  Experts& experts_;
  std::vector<PerPart> duals_;
  double spam_share_;
  PerPart biases_{};
};

}  // namespace spamlab
