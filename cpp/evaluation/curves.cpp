#include "evaluation/curves.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "bayes/errors.hpp"

namespace spamlab {

Curves curves_of(Labels actual, std::span<const double> probabilities) {
  // Probabilities sort as their bits do, which leaves the lowest bit free for the label.
  std::vector<std::uint64_t> ranked(actual.size());
  double spams = 0;
  for (std::size_t at = 0; at < ranked.size(); ++at) {
    ranked[at] = std::bit_cast<std::uint64_t>(probabilities[at]) << 1 | actual[at];
    spams += actual[at];
  }
  std::ranges::sort(ranked);
  std::ranges::reverse(ranked);
  const double hams = static_cast<double>(ranked.size()) - spams;

  Curves curves;
  double caught = 0;
  double last_rate = 0;
  double last_recall = 0;
  for (std::size_t at = 0; at < ranked.size(); ++at) {
    caught += static_cast<double>(ranked[at] & 1);
    if (at + 1 < ranked.size() && ranked[at + 1] >> 1 == ranked[at] >> 1) continue;
    const auto flagged = static_cast<double>(at + 1);
    const double rate = (flagged - caught) / hams;
    const double recall = caught / spams;
    curves.thresholds.push_back(std::bit_cast<double>(ranked[at] >> 1));
    curves.false_positive_rate.push_back(rate);
    curves.recall.push_back(recall);
    curves.precision.push_back(caught / flagged);
    curves.roc_area += (rate - last_rate) * (recall + last_recall) / 2;
    if (spams > 0) curves.average_precision += (recall - last_recall) * caught / flagged;
    last_rate = rate;
    last_recall = recall;
  }
  return curves;
}

double roc_area_error(double area, double spams, double hams) {
  const double square = area * area;
  const double pairs =
      (spams - 1) * (area / (2 - area) - square) + (hams - 1) * (2 * square / (1 + area) - square);
  return std::sqrt((area - square + pairs) / (spams * hams));
}

std::vector<std::uint32_t> score_histogram(Labels actual, std::span<const double> probabilities,
                                           std::uint32_t bins, double reach) {
  if (bins < 1 || bins > 1000 || !std::isfinite(reach) || reach <= 0) {
    throw SettingError("A histogram needs 1 to 1,000 bins, and a reach above 0.");
  }
  std::vector<std::uint32_t> counts(std::size_t{2} * bins);
  for (std::size_t at = 0; at < actual.size(); ++at) {
    const double log_odds = std::log(probabilities[at] / (1 - probabilities[at]));
    const double bin = std::clamp((log_odds / reach + 1) / 2 * bins, 0.0, bins - 1.0);
    ++counts[actual[at] * bins + static_cast<std::uint32_t>(bin)];
  }
  return counts;
}

double calibration_error(Labels actual, std::span<const double> probabilities) {
  std::array<double, 10> gaps{};
  for (std::size_t at = 0; at < actual.size(); ++at) {
    const auto bin = static_cast<std::size_t>(probabilities[at] * gaps.size());
    gaps[std::min(bin, gaps.size() - 1)] += probabilities[at] - actual[at];
  }
  double total = 0;
  for (const double gap : gaps) total += std::abs(gap);
  return total / static_cast<double>(actual.size());
}

}  // namespace spamlab
