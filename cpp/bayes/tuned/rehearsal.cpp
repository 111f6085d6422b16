#include "bayes/tuned/rehearsal.hpp"

#include <algorithm>
#include <string>

#include "bayes/tuned/passages.hpp"

namespace spamlab {
namespace {

constexpr std::size_t kMostTexts = 100;
constexpr std::size_t kMostMeasured = 40;
constexpr std::size_t kPassagesPerText = 6;

// The worst few texts are a noisy guide, so the penalty follows them only so far.
constexpr double kWorstShare = 0.03;
constexpr double kTrust = 0.6;
constexpr double kLowestSum = -5;
constexpr double kMargin = -0.5;
// Long spam has more to it than a passage shows.
constexpr double kMarginPerLogLength = 0.8;
constexpr std::uint32_t kShortestPassage = 40;
constexpr std::uint32_t kLongestPassage = 2000;

// Of the square of good text's known share, so that a small vocabulary calls little unfamiliar.
constexpr double kFamiliarShare = 0.35;

std::uint32_t short_spam_length(const Dataset& data, std::span<const Example> examples) {
  std::vector<std::uint32_t> lengths;
  for (const Example& example : examples) {
    if (example.is_spam) lengths.push_back(data.message(example.row).text.size());
  }
  if (lengths.empty()) lengths.push_back(0);
  const auto place = lengths.begin() + static_cast<std::ptrdiff_t>(lengths.size() / 5);
  std::ranges::nth_element(lengths, place);
  return std::clamp(*place, kShortestPassage, kLongestPassage);
}

}  // namespace

[[gnu::noinline]] Rehearsal rehearse(Experts& experts, const Dataset& data,
                                     std::span<const Example> examples, std::size_t first_unseen) {
  Rehearsal rehearsal;
  rehearsal.passage_length = short_spam_length(data, examples);
  const std::size_t text_length = kPassagesPerText * rehearsal.passage_length;
  // Short messages are joined, as padding would be.
  std::vector<Row> joined;
  std::string text;
  for (const Example& example : examples.subspan(first_unseen)) {
    if (example.is_spam) continue;
    joined.push_back(example.row);
    const Message message = data.message(example.row);
    text.append(message.text).push_back('\n');
    if (text.size() < text_length && message.headers.empty()) continue;

    for (const Row row : joined) experts.take_back(data.features(row), false);
    Rehearsal::Text& met = rehearsal.texts.emplace_back(text.size(), false);
    experts.space().look_up_words(text);
    if (rehearsal.texts.size() <= kMostMeasured) {
      const Familiarity letters = familiarity(experts);
      rehearsal.usual.known += letters.known;
      rehearsal.usual.unknown += letters.unknown;
    }
    for (const std::string_view passage :
         suspect_passages(text, experts, rehearsal.passage_length)) {
      const MessageFeatures features = experts.space().look_up_features({passage, message.headers});
      met.has_headers = features.has_headers();
      met.passages.emplace_back(passage.size(), experts.weigh(features).signals);
    }
    for (const Row row : joined) experts.add(data.features(row), false);
    joined.clear();
    text.clear();
    if (rehearsal.texts.size() >= kMostTexts) break;
  }
  return rehearsal;
}

Guards Rehearsal::guards(const TunedModel::Blends& blends) const {
  const double share = usual.known / std::max(1.0, usual.known + usual.unknown);
  Guards guards{passage_length, 0, kFamiliarShare * share * share};
  std::vector<double> worst;
  for (const auto& [length, has_headers, passages] : texts) {
    double sum = -HUGE_VAL;
    for (const auto& [size, signals] : passages)
      sum = std::max(sum, blends.of(has_headers).sum(signals) - guards.luck(size, length));
    worst.push_back(std::max(kLowestSum, sum));
  }
  // Each other order would add a copy of the sort to the module.
  std::ranges::sort(worst);
  std::ranges::reverse(worst);
  worst.resize(1 + static_cast<std::size_t>(kWorstShare * static_cast<double>(worst.size())));
  const double mean =
      std::ranges::fold_left(worst, 0.0, std::plus()) / static_cast<double>(worst.size());
  guards.penalty =
      kTrust * mean + kMargin +
      kMarginPerLogLength * std::log(static_cast<double>(passage_length) / kShortestPassage);
  return guards;
}

}  // namespace spamlab
