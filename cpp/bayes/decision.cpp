#include "bayes/decision.hpp"

#include "bayes/errors.hpp"

namespace spamlab {
namespace {

constexpr double kUnsureFactor = 3;

bool is_probability(double value) {
  return value >= 0 && value <= 1;
}

double with_odds_times(double probability, double factor) {
  return factor * probability / (factor * probability + (1 - probability));
}

}  // namespace

Decision::Decision(double threshold)
    : Decision(threshold, with_odds_times(threshold, 1 / kUnsureFactor),
               with_odds_times(threshold, kUnsureFactor)) {}

Decision::Decision(double threshold, double unsure_above, double unsure_below)
    : threshold_(threshold), unsure_above_(unsure_above), unsure_below_(unsure_below) {
  if (!is_probability(threshold)) throw SettingError("The threshold must be from 0 to 1.");
  if (!is_probability(unsure_above) || !is_probability(unsure_below) ||
      unsure_above > unsure_below) {
    throw SettingError("The unsure band must be two probabilities, the lower one first.");
  }
}

}  // namespace spamlab
