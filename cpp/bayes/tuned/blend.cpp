#include "bayes/tuned/blend.hpp"

#include <vector>

#include "bayes/tuned/logistic.hpp"

namespace spamlab {
namespace {

// An expert may be useless, but never wrong on purpose. With few messages, all count alike.
constexpr Prior kExpertPrior{.mean = 0.5, .strength = 1, .least = 0};
constexpr Prior kBiasPrior{.mean = 0, .strength = 0.1};
// An adjustment aims for a margin of 1, which is worth about this much in log odds. Fitting it
// would undervalue it, since each trial saw a half-trained adjustment.
constexpr double kTextAdjustmentWeight = 5;
constexpr double kHeaderAdjustmentWeight = 10;
constexpr Prior kConfidencePrior{.mean = 0.7, .strength = 10, .least = 0.05};
constexpr Prior kShiftPrior{.mean = 0, .strength = 5};

Blend weigh_experts(std::span<const Trial> trials, bool uses_headers) {
  constexpr std::size_t kSize = kExpertCount + 1;
  std::vector<Observation<kSize>> observations(trials.size());
  for (std::size_t at = 0; at < trials.size(); ++at) {
    auto& [inputs, target] = observations[at];
    std::copy_n(trials[at].signals.begin(), kExpertCount, inputs.begin());
    if (!uses_headers) inputs[kHeaders] = 0;
    inputs.back() = 1;
    target = trials[at].is_spam ? 1 : 0;
  }
  std::array<Prior, kSize> priors{};
  priors.fill(kExpertPrior);
  priors.back() = kBiasPrior;
  const auto fitted = fit_logistic<kSize>(observations, priors);

  Blend blend{.bias = fitted.back()};
  std::copy_n(fitted.begin(), kExpertCount, blend.weights.begin());
  blend.weights[adjustment_of(kTextPart)] = kTextAdjustmentWeight;
  blend.weights[adjustment_of(kHeaderPart)] = uses_headers ? kHeaderAdjustmentWeight : 0;
  if (!uses_headers) blend.weights[kHeaders] = 0;
  return blend;
}

// Platt's scaling: n messages can justify no more certainty than (n + 0.5) / (n + 1).
Blend calibrated(Blend blend, std::span<const Trial> trials) {
  ClassCounts totals;
  for (const Trial& trial : trials) ++totals.of(trial.is_spam);
  std::vector<Observation<2>> observations;
  observations.reserve(trials.size());
  for (const auto& [signals, is_spam] : trials) {
    const double doubt = 0.5 / (totals.of(is_spam) + 1);
    observations.push_back({{blend.sum(signals), 1}, is_spam ? 1 - doubt : doubt});
  }
  const auto [confidence, shift] = fit_logistic<2>(observations, {kConfidencePrior, kShiftPrior});
  for (double& weight : blend.weights) weight *= confidence;
  blend.bias = blend.bias * confidence + shift;
  blend.limit = 2 * std::log(totals.total() + 1.0);
  return blend;
}

}  // namespace

Blend Blend::toward(const Blend& other, double share) const {
  Blend between{.bias = std::lerp(bias, other.bias, share)};
  for (std::size_t signal = 0; signal < kSignalCount; ++signal) {
    between.weights[signal] = std::lerp(weights[signal], other.weights[signal], share);
  }
  // Each limit is 2 ln(n + 1), and the numbers of messages add up.
  const double higher = std::max(limit, other.limit);
  between.limit = higher + 2 * std::log1p(std::exp((std::min(limit, other.limit) - higher) / 2));
  return between;
}

Blend fit_blend(std::span<const Trial> trials, bool uses_headers) {
  return calibrated(weigh_experts(trials, uses_headers), trials);
}

}  // namespace spamlab
