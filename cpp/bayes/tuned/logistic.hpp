#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace spamlab {

template <std::size_t kSize>
using Vector = std::array<double, kSize>;

template <std::size_t kSize>
struct Observation {
  Vector<kSize> inputs;
  // The chance of spam to aim for.
  double target;
};

// What is believed of a weight before any observation.
struct Prior {
  double mean = 0;
  double strength = 1;
  double least = -HUGE_VAL;
};

template <std::size_t kSize>
struct Curvature {
  Vector<kSize> slope{};
  std::array<Vector<kSize>, kSize> bend{};

  void add(const Observation<kSize>& observation, const Vector<kSize>& weights) {
    const auto& [inputs, target] = observation;
    double log_odds = 0;
    for (std::size_t i = 0; i < kSize; ++i) log_odds += weights[i] * inputs[i];
    // A sure and right answer has nothing more to say.
    if (std::abs(log_odds) > 12 && target == (log_odds > 0 ? 1 : 0)) return;
    const double probability = 1 / (1 + std::exp(-log_odds));
    const double spread = probability * (1 - probability);
    for (std::size_t i = 0; i < kSize; ++i) slope[i] += (probability - target) * inputs[i];
    // Most messages are so clear that they do not bend the loss at all.
    if (spread < 1e-5) return;
    for (std::size_t i = 0; i < kSize; ++i) {
      for (std::size_t j = 0; j < kSize; ++j) bend[i][j] += spread * inputs[i] * inputs[j];
    }
  }

  // The Newton step, solved one weight at a time so that each can stop at its bound.
  Vector<kSize> step(const Vector<kSize>& weights, const std::array<Prior, kSize>& priors) const {
    Vector<kSize> step{};
    double moved = 1;
    for (int sweep = 0; sweep < 300 && moved > 1e-4; ++sweep) {
      moved = 0;
      for (std::size_t i = 0; i < kSize; ++i) {
        double pull = slope[i] + priors[i].strength * (weights[i] + step[i] - priors[i].mean);
        for (std::size_t j = 0; j < kSize; ++j) pull += bend[i][j] * step[j];
        const double before = step[i];
        step[i] = std::max(before - pull / (bend[i][i] + priors[i].strength),
                           priors[i].least - weights[i]);
        moved += std::abs(step[i] - before);
      }
    }
    return step;
  }
};

// NOLINTBEGIN(misc-no-recursion)
// Logistic regression on a handful of inputs, by Newton's method. Observations are in no order.
template <std::size_t kSize>
Vector<kSize> fit_logistic(std::span<const Observation<kSize>> observations,
                           const std::array<Prior, kSize>& priors) {
  // A fit to a part of them is a cheap way to start near the answer.
  Vector<kSize> weights{};
  if (observations.size() > 1000)
    weights = fit_logistic(observations.first(observations.size() / 6), priors);
  for (int round = 0; round < 30; ++round) {
    Curvature<kSize> curvature;
    for (const auto& observation : observations) curvature.add(observation, weights);
    const Vector<kSize> step = curvature.step(weights, priors);
    double longest = 0;
    for (const double move : step) longest = std::max(longest, std::abs(move));
    // A long step can overshoot where the loss is nearly flat.
    for (std::size_t i = 0; i < kSize; ++i) weights[i] += step[i] / std::max(1.0, longest);
    if (longest < 0.02) break;
  }
  return weights;
}
// NOLINTEND(misc-no-recursion)

}  // namespace spamlab
