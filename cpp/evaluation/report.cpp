#include "evaluation/report.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "bayes/errors.hpp"
#include "evaluation/decimals.hpp"

namespace spamlab {
namespace {

constexpr int kMostDigits = 100;
constexpr std::size_t kCellWidth = 9;
constexpr std::string_view kLongestHeading = "weighted avg";

std::string right_aligned(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ').append(text);
}

}  // namespace

std::string classification_report(const Metrics& metrics, int digits) {
  if (digits < 0 || digits > kMostDigits) {
    throw SettingError("digits must be a whole number from 0 to 100.");
  }
  const std::size_t heading_width = std::max<std::size_t>(kLongestHeading.size(), digits);
  // When no prediction is right, scikit-learn's counts happen to be floats, and print as such.
  const int support_digits = metrics.accuracy == 0 ? 1 : 0;

  std::string report;
  const auto line = [&](std::string_view heading, const std::array<std::string, 4>& cells) {
    report += right_aligned(heading, heading_width) + ' ';
    for (const std::string& cell : cells) report += ' ' + right_aligned(cell, kCellWidth);
    report += '\n';
  };
  const auto scores_line = [&](std::string_view heading, const Scores& scores) {
    line(heading,
         {with_decimals(scores.precision, digits), with_decimals(scores.recall, digits),
          with_decimals(scores.f1, digits), with_decimals(scores.support, support_digits)});
  };

  line("", {"precision", "recall", "f1-score", "support"});
  report += '\n';
  if (metrics.has_ham) scores_line("ham", metrics.ham);
  if (metrics.has_spam) scores_line("spam", metrics.spam);
  report += '\n';
  line("accuracy", {"", "", with_decimals(metrics.accuracy, digits),
                    with_decimals(metrics.macro.support, support_digits)});
  scores_line("macro avg", metrics.macro);
  scores_line(kLongestHeading, metrics.weighted);
  return report;
}

}  // namespace spamlab
