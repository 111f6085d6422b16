#include "bayes/tuned/training.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bayes/tuned/adjuster.hpp"
#include "bayes/tuned/counting.hpp"
#include "bayes/tuned/private_features.hpp"
#include "bayes/tuned/rehearsal.hpp"
#include "bayes/tuned/sources.hpp"

namespace spamlab {
namespace {

// A message with this share of its pairs counted for its class is, or might as well be, an old one.
constexpr double kOldShare = 0.9;

constexpr std::size_t kMostHeldOut = 2000;

struct Fitted {
  TunedModel::Parts parts;
  std::vector<HeldOutScore> held_out;
};

// `earlier` is how many messages the experts have counted already.
Fitted fit(Experts experts, ClassCounts earlier, const Dataset& data,
           std::span<const Example> examples, const Progress& progress) {
  const bool has_met_mail = experts.has_headers();
  const auto [first, hard] = count_all(experts, data, examples, progress);
  const std::size_t fitted = first.size();

  // In the first pass, each message is judged with its counts left out and before the adjustments
  // have met it. That is as honest as a test set, and the blends are fitted to it.
  Adjuster adjuster(experts, fitted + hard.size(), earlier + totals_of(first));
  std::vector<Trial> trials;
  trials.reserve(fitted);
  std::vector<Trial> mail_trials;
  Rehearsal rehearsal;
  for (std::size_t at = 0; at < fitted; ++at) {
    if (at == fitted / 2) {
      rehearsal = rehearse(experts, data, first, at);
    }
    const MessageFeatures features = data.features(examples[at].row);
    trials.push_back({adjuster.step(at, examples[at], features), examples[at].is_spam});
    if (features.has_headers()) mail_trials.push_back(trials.back());
  }
  for (std::size_t at = 0; at < hard.size(); ++at) {
    adjuster.step(fitted + at, hard[at], data.features(hard[at].row));
  }
  // One more pass over the messages that were inside the margin. Further ones gain nothing.
  for (std::size_t at = 0; at < fitted + hard.size(); ++at) {
    const Example& example = at < fitted ? first[at] : hard[at - fitted];
    if (!adjuster.is_settled(at)) adjuster.step(at, example, data.features(example.row));
  }
  experts.round_adjustments();

  const auto mail_spam = std::ranges::count_if(mail_trials, &Trial::is_spam);
  const bool uses_headers = mail_spam > 0 && std::cmp_less(mail_spam, mail_trials.size()) &&
                            (has_met_mail || share_routes(experts, data, examples));
  const Blend plain = fit_blend(trials, false);
  const Blend mail = uses_headers ? fit_blend(mail_trials, true) : plain;
  std::vector<HeldOutScore> held_out;
  for (std::size_t at = fitted - std::min(fitted, kMostHeldOut); at < fitted; ++at) {
    const Blend& blend = data.message(examples[at].row).headers.empty() ? plain : mail;
    const double sum = blend.sum(trials[at].signals);
    held_out.push_back({examples[at].row, sum * blend.damping(sum)});
  }

  const TunedModel::Blends blends{adjuster.with_biases(plain), adjuster.with_biases(mail)};
  forget_private(experts, data, examples);
  return {{std::move(experts), blends, rehearsal.guards(blends)}, std::move(held_out)};
}

bool is_old(const Experts& experts, const MessageFeatures& features, bool is_spam) {
  const auto pairs = features.of(kPairs);
  const auto known =
      std::ranges::count_if(pairs, [&](Id pair) { return experts.count_of(pair).of(is_spam) > 0; });
  return static_cast<double>(known) >= kOldShare * static_cast<double>(pairs.size());
}

}  // namespace

Trained train_tuned_model(const Sample& training_set, const Progress& progress) {
  const Dataset& data = training_set.data;
  data.require(Dataset::Use::kEverything);
  auto [parts, held_out] =
      fit(Experts(data.feature_space()), {}, data, distinct_examples(training_set), progress);
  auto model = std::make_unique<TunedModel>(std::move(parts), training_set.totals(), true);
  return {std::move(model), std::move(held_out)};
}

// Counts and adjustments simply go on. The blends and guards cannot, as the earlier messages are
// gone, so the old and the new are averaged by how many messages of the rarer class each has seen.
Trained train_further(const TunedModel& model, const Sample& more, const Progress& progress) {
  const TunedModel::Parts& earlier = model.parts();
  const ClassCounts earlier_totals = model.totals();
  const Dataset& data = more.data;
  Experts experts = earlier.experts.copied_to(data.feature_space());
  std::vector<Example> examples = distinct_examples(more);
  std::erase_if(examples, [&](const Example& example) {
    return is_old(experts, data.features(example.row), example.is_spam);
  });
  auto [parts, held_out] = fit(std::move(experts), earlier_totals, data, examples, progress);

  const auto rarer = [](ClassCounts totals) { return std::min(totals.spam, totals.ham); };
  const ClassCounts totals = totals_of(examples);
  const double share = rarer(totals) / std::max(1.0, 0.0 + rarer(totals) + rarer(earlier_totals));
  const auto& [plain, mail] = earlier.blends;
  // Headers that told two sources apart are still in the counts.
  const bool shuns_headers = earlier.experts.has_headers() && !mail.uses_headers();
  const bool keeps_mail = mail.uses_headers() && !parts.blends.mail.uses_headers();
  parts.blends = {plain.toward(parts.blends.plain, share),
                  mail.toward(parts.blends.of(!shuns_headers), keeps_mail ? 0 : share)};
  parts.guards = earlier.guards.toward(parts.guards, share);
  auto taught = std::make_unique<TunedModel>(std::move(parts), earlier_totals + more.totals(),
                                             model.lists_words());
  return {std::move(taught), std::move(held_out)};
}

}  // namespace spamlab
