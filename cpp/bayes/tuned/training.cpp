#include "bayes/tuned/training.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bayes/tuned/private_features.hpp"
#include "bayes/tuned/rehearsal.hpp"
#include "bayes/tuned/sources.hpp"
#include "bayes/tuned/tuned_model.hpp"

namespace spamlab {
namespace {

// Every message is counted. Adjustments and blends are fitted on as many as have this many
// features, since more would cost memory and gain little.
constexpr std::size_t kMostFittedFeatures = Dataset::kMostKeptFeatures * 3 / 4;
constexpr std::size_t kMessagesPerProgress = 1024;

// The support vector machine's 1 / 2C, and its bias's share of a message's squared length.
constexpr double kSlack = 0.25;
constexpr double kBiasInput = 0.03;

// Fits the adjustments: a linear support vector machine whose inputs are the Naive Bayes log
// ratios (Wang and Manning, 2012), solved by dual coordinate descent (Hsieh and others, 2008).
class Adjuster {
 public:
  Adjuster(Experts& experts, std::span<const Example> examples)
      : experts_(experts),
        duals_(examples.size()),
        spam_share_(static_cast<double>(std::ranges::count_if(examples, &Example::is_spam)) /
                    static_cast<double>(examples.size())) {}

  // Returns the example's signals from before this step.
  Signals step(std::size_t index, const Example& example, const MessageFeatures& features) {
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
  using PerPart = std::array<double, kPartCount>;

  Experts& experts_;
  std::vector<PerPart> duals_;
  double spam_share_;
  PerPart biases_{};
};

}  // namespace

std::unique_ptr<Model> train_tuned_model(const Sample& training_set, const Progress& progress) {
  const Dataset& data = training_set.data;
  data.require(Dataset::Use::kEverything);
  const std::vector<Example> examples = distinct_examples(training_set);
  Experts experts(data.feature_space());

  std::size_t fitted = 0;
  for (std::size_t at = 0, features_so_far = 0; at < examples.size(); ++at) {
    if (at % kMessagesPerProgress == 0) {
      progress(0.95 * static_cast<double>(at) / static_cast<double>(examples.size()));
    }
    const MessageFeatures features = data.features(examples[at].row);
    experts.add(features, examples[at].is_spam);
    if (features_so_far < kMostFittedFeatures) {
      features_so_far += features.ids.size();
      ++fitted;
    }
  }

  // In the first pass, each message is judged with its counts left out and before the adjustments
  // have met it. That is as honest as a test set, and the blends are fitted to it.
  Adjuster adjuster(experts, std::span(examples).first(fitted));
  std::vector<Trial> trials;
  trials.reserve(fitted);
  std::vector<Trial> mail_trials;
  Rehearsal rehearsal;
  for (std::size_t at = 0; at < fitted; ++at) {
    if (at == fitted / 2) {
      rehearsal = rehearse(experts, data, std::span(examples).first(fitted), at);
    }
    const MessageFeatures features = data.features(examples[at].row);
    trials.push_back({adjuster.step(at, examples[at], features), examples[at].is_spam});
    if (features.has_headers()) mail_trials.push_back(trials.back());
  }
  // One more pass over the messages that were inside the margin. Further ones gain nothing.
  for (std::size_t at = 0; at < fitted; ++at) {
    if (!adjuster.is_settled(at)) adjuster.step(at, examples[at], data.features(examples[at].row));
  }
  experts.round_adjustments();

  const auto mail_spam = std::ranges::count_if(mail_trials, &Trial::is_spam);
  const bool uses_headers = mail_spam > 0 && std::cmp_less(mail_spam, mail_trials.size()) &&
                            share_routes(experts, data, examples);
  const Blend plain = adjuster.with_biases(fit_blend(trials, false));
  const Blend mail = uses_headers ? adjuster.with_biases(fit_blend(mail_trials, true)) : plain;
  const TunedModel::Blends blends{plain, mail};
  forget_private(experts, data, examples);
  return std::make_unique<TunedModel>(std::move(experts), blends, rehearsal.guards(blends),
                                      training_set.totals(), true);
}

}  // namespace spamlab
