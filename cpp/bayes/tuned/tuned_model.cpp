#include "bayes/tuned/tuned_model.hpp"

#include <ranges>

#include "bayes/tuned/passages.hpp"
#include "bayes/tuned/pieces.hpp"
#include "bayes/tuned/private_features.hpp"
#include "bayes/tuned/training.hpp"

namespace spamlab {
namespace {

// Each more way to read a message is one more chance of a false alarm.
constexpr double kAlternativePenalty = 1;
// Above these log odds, no other reading is worth the time.
constexpr double kPlainSpam = 6;

constexpr std::size_t kLeastTakenBack = 1 << 15;

}  // namespace

TunedModel::TunedModel(Parts parts, ClassCounts totals, bool lists_words)
    : Model({.kind = ModelKind::kTuned}, totals),
      parts_(std::move(parts)),
      lists_words_(lists_words) {}

TunedModel::Reading TunedModel::weigh(Message message, Field field, double penalty) {
  const MessageFeatures features = parts_.experts.space().look_up_features(message);
  const Blend& blend = parts_.blends.of(features.has_headers());
  const Signals signals = parts_.experts.weigh(features).signals;
  Reading reading{message.text, field, &blend, blend.sum(signals) - penalty, penalty};
  // What speaks against such a text is its length and its letters, which say nothing.
  reading.is_unfamiliar = parts_.guards.is_unfamiliar(familiarity(parts_.experts));
  if (reading.is_unfamiliar && reading.sum > 0) {
    reading.is_text_ignored = true;
    reading.sum = blend.sum_of_headers(signals) - penalty;
  }
  return reading;
}

// Good text beside spam, or in another part of the mail, must not vouch for it.
TunedModel::Reading TunedModel::worst_reading(Message message) {
  Reading worst = weigh(message, Field::kText, 0);
  if (!parts_.guards.is_on() || worst.sum > kPlainSpam) return worst;
  const auto consider = [&](std::string_view text, Field field, double penalty) {
    const Reading reading = weigh({text, message.headers}, field, penalty);
    if (reading.sum > worst.sum && !reading.is_unfamiliar) worst = reading;
  };
  const auto consider_passages = [&](std::string_view text, Field field, double penalty) {
    for (const std::string_view passage :
         suspect_passages(text, parts_.experts, parts_.guards.passage_length)) {
      consider(passage, field,
               penalty + parts_.guards.passage_penalty(passage.size(), text.size()));
    }
  };
  consider_passages(message.text, Field::kText, 0);
  for (const auto alternative : std::views::split(message.alternatives, '\f')) {
    consider(std::string_view(alternative), Field::kAlternatives, kAlternativePenalty);
    consider_passages(std::string_view(alternative), Field::kAlternatives, kAlternativePenalty);
  }
  return worst;
}

Score TunedModel::score(Message message) {
  const Reading reading = worst_reading(message);
  // A mail's headers may still decide.
  const bool has_no_evidence =
      reading.is_unfamiliar && (message.headers.empty() || reading.sum == 0);
  return Score::of_log_odds(reading.sum * reading.blend->damping(reading.sum), has_no_evidence);
}

Explanation TunedModel::explain(Message message) {
  const Reading reading = worst_reading(message);
  const Blend& blend = *reading.blend;
  const Message judged{reading.text, message.headers};
  const MessageFeatures features = parts_.experts.space().look_up_features(judged);
  const Signals scales = parts_.experts.weigh(features).scales;
  const double damping = blend.damping(reading.sum);

  FeatureShares shares;
  for (std::size_t expert = 0, at = 0; expert < kExpertCount; ++expert) {
    const std::size_t adjustment = adjustment_of(part_of(expert));
    const double kept = reading.is_text_ignored && expert != kHeaders ? 0 : damping;
    for (const Id feature : features.of(expert)) {
      const double weight =
          blend.weights[expert] * scales[expert] +
          blend.weights[adjustment] * scales[adjustment] * parts_.experts.adjustment(feature);
      shares.add(feature, kept * weight * parts_.experts.log_ratios()[at++]);
    }
  }
  Explanation explanation = shares.spread_over(judged, parts_.experts.space());
  if (!reading.is_text_ignored) explanation.base += (blend.bias - reading.penalty) * damping;
  explanation.log_odds = reading.sum * damping;
  if (reading.field == Field::kAlternatives || reading.text.size() < message.text.size()) {
    const std::string_view whole =
        reading.field == Field::kText ? message.text : message.alternatives;
    place_in(explanation, reading.field, reading.text.data() - whole.data(), reading.text.size());
  }
  return explanation;
}

std::vector<WordEvidence> TunedModel::words() {
  std::vector<WordEvidence> words;
  if (!lists_words_) return words;
  const auto ratio_of = parts_.experts.ratios(kWords);
  words.reserve(parts_.experts.space().word_count());
  parts_.experts.space().for_each_word([&](Id feature, std::string_view word) {
    const ClassCounts count = parts_.experts.count_of(feature);
    if (!count.empty()) words.push_back({std::string(word), count, ratio_of(feature)});
  });
  return words;
}

std::vector<WordEvidence> TunedModel::words_in(std::string_view text) {
  FeatureReader& reader = parts_.experts.space().reader();
  reader.read({text});
  KeyIndex<Feature> seen;
  std::vector<WordEvidence> words;
  for (std::size_t at = 0; at < reader.tokens().size(); ++at) {
    const Feature feature = reader.features()[at];
    if (seen.add(feature) < words.size()) continue;
    const ClassCounts count = parts_.experts.count_of(parts_.experts.space().index().find(feature));
    words.push_back({{}, count, parts_.experts.log_ratio(kWords, count)});
    reader.append_spelling(reader.tokens()[at], words.back().word);
  }
  return words;
}

void TunedModel::count(Message message, bool is_spam, int change) {
  std::vector<Id> kept;
  MessageFeatures features = parts_.experts.space().add_features(message);
  const std::size_t found = features.ids.size();
  if (parts_.guards.is_on())
    features = without_private(features, message, parts_.experts.space(), kept);
  change > 0 ? parts_.experts.add(features, is_spam) : parts_.experts.take_back(features, is_spam);
  totals_.count(is_spam, change);
  if (change < 0) taken_back_ += found;
  if (taken_back_ > parts_.experts.space().size() / 2 + kLeastTakenBack) {
    parts_.experts = parts_.experts.copied_to(std::make_shared<FeatureSpace>());
    taken_back_ = 0;
  }
}

std::unique_ptr<Model> TunedModel::taught(const Sample& more, const Progress& progress) const {
  return train_further(*this, more, progress).model;
}

void TunedModel::write(ByteWriter& out) const {
  out.counts(totals_);
  for (const Blend& blend : {parts_.blends.plain, parts_.blends.mail}) {
    for (const double weight : blend.weights) out.real(weight);
    out.real(blend.bias);
    out.real(blend.limit);
  }
  parts_.guards.write(out);
  parts_.experts.write(out);
}

std::unique_ptr<TunedModel> TunedModel::read(ByteReader& in) {
  const ClassCounts totals = in.counts();
  Blends blends;
  for (Blend* blend : {&blends.plain, &blends.mail}) {
    for (double& weight : blend->weights) weight = in.real(kLargestWeight);
    blend->bias = in.real(kLargestWeight);
    blend->limit = in.real(kLargestWeight);
    expect_undamaged(blend->limit >= 1);
  }
  const Guards guards = in.format > 1 ? Guards::read(in) : Guards{};
  return std::make_unique<TunedModel>(Parts{Experts::read(in), blends, guards}, totals, false);
}

}  // namespace spamlab
