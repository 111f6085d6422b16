#include "bayes/tuned/counting.hpp"

namespace spamlab {
namespace {

// All of a message's features cost five times as much as its words, and teach little once the words
// have settled it. So they are read for the first examples, and then for the hard ones.
constexpr std::size_t kMostFirstFeatures = 6'000'000;
constexpr std::size_t kMostFittedFeatures = 12'000'000;
// The words expert's signal for a message that it has no doubt about.
constexpr double kSettledSignal = 2.5;
constexpr std::size_t kMessagesPerProgress = 1024;

}  // namespace

[[gnu::noinline]] Counted count_all(Experts& experts, const Dataset& data,
                                    std::span<const Example> examples, const Progress& progress) {
  Counted counted;
  for (std::size_t at = 0, features_so_far = 0; at < examples.size(); ++at) {
    if (at % kMessagesPerProgress == 0) {
      progress(0.95 * static_cast<double>(at) / static_cast<double>(examples.size()));
    }
    const Example& example = examples[at];
    const Message message = data.message(example.row);
    const bool has_room = features_so_far < kMostFittedFeatures;
    if (features_so_far < kMostFirstFeatures) {
      counted.first = examples.first(at + 1);
    } else if (message.headers.empty()) {
      const MessageFeatures words = experts.space().add_words(message.text);
      const double sign = example.is_spam ? 1 : -1;
      if (!has_room || sign * experts.weigh(words).signals[kWords] >= kSettledSignal) {
        experts.add(words, example.is_spam);
        continue;
      }
    }
    if (has_room && at >= counted.first.size()) counted.hard.push_back(example);
    const MessageFeatures features = data.features(example.row);
    experts.add(features, example.is_spam);
    features_so_far += features.ids.size();
  }
  return counted;
}

}  // namespace spamlab
