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
  std::size_t done = 0;
  std::size_t features_so_far = 0;
  for_each_example(data, examples, [&](const Example& example) {
    if (done++ % kMessagesPerProgress == 0) {
      progress(0.95 * static_cast<double>(done - 1) / static_cast<double>(examples.size()));
    }
    const Message message = data.message(example.row);
    const bool has_room = features_so_far < kMostFittedFeatures;
    if (features_so_far < kMostFirstFeatures) {
      counted.first = examples.first(done);
    } else if (message.headers.empty()) {
      const MessageFeatures words = experts.space().add_words(message.text);
      const double sign = example.is_spam ? 1 : -1;
      if (!has_room || sign * experts.weigh(words).signals[kWords] >= kSettledSignal) {
        experts.add(words, example.is_spam);
        return;
      }
    }
    if (has_room && done > counted.first.size()) counted.hard.push_back(example);
    const MessageFeatures features = data.features(example.row);
    experts.add(features, example.is_spam);
    features_so_far += features.ids.size();
  });
  return counted;
}

}  // namespace spamlab
