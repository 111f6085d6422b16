#include "bayes/tuned/tuned_model.hpp"

#include "bayes/tuned/pieces.hpp"

namespace spamlab {

TunedModel::TunedModel(Experts experts, const Blends& blends, ClassCounts totals, bool lists_words)
    : Model({.kind = ModelKind::kTuned}, totals),
      experts_(std::move(experts)),
      blends_(blends),
      lists_words_(lists_words) {}

const Blend& TunedModel::blend_for(const MessageFeatures& features) const {
  return features.has_headers() ? blends_.mail : blends_.plain;
}

double TunedModel::log_odds(const MessageFeatures& features) {
  return blend_for(features).log_odds(experts_.weigh(features).signals);
}

double TunedModel::log_odds(Message message) {
  return log_odds(experts_.space().look_up_features(message));
}

double TunedModel::log_odds_of_row(const Dataset& data, Row row) {
  if (data.feature_space().get() != &experts_.space()) return log_odds(data.message(row));
  return log_odds(data.known_features(row));
}

Explanation TunedModel::explain(Message message) {
  const MessageFeatures features = experts_.space().look_up_features(message);
  const Blend& blend = blend_for(features);
  const auto [signals, scales] = experts_.weigh(features);

  FeatureShares shares;
  for (std::size_t expert = 0, at = 0; expert < kExpertCount; ++expert) {
    const std::size_t correction = correction_of(part_of(expert));
    for (const Id feature : features.of(expert)) {
      const double weight =
          blend.weights[expert] * scales[expert] +
          blend.weights[correction] * scales[correction] * experts_.correction(feature);
      shares.add(feature, weight * experts_.log_ratios()[at++]);
    }
  }
  Explanation explanation = shares.spread_over(message, experts_.space().index());
  const double damping = blend.damping(blend.sum(signals));
  for (Piece& piece : explanation.pieces) piece.share *= damping;
  explanation.base = (explanation.base + blend.bias) * damping;
  explanation.log_odds = blend.log_odds(signals);
  return explanation;
}

std::vector<WordEvidence> TunedModel::words() {
  std::vector<WordEvidence> words;
  if (!lists_words_) return words;
  experts_.space().for_each_word([&](Id feature, std::string_view word) {
    const ClassCounts count = experts_.count_of(feature);
    if (!count.empty())
      words.push_back({std::string(word), count, experts_.log_ratio(kWords, count)});
  });
  return words;
}

std::vector<WordEvidence> TunedModel::words_in(std::string_view text) {
  FeatureReader reader;
  reader.read({text});
  KeyIndex<Feature> seen;
  std::vector<WordEvidence> words;
  for (std::size_t at = 0; at < reader.tokens().size(); ++at) {
    const Feature feature = reader.features()[at];
    if (seen.add(feature) < words.size()) continue;
    const ClassCounts count = experts_.count_of(experts_.space().index().find(feature));
    words.push_back({{}, count, experts_.log_ratio(kWords, count)});
    reader.append_spelling(reader.tokens()[at], words.back().word);
  }
  return words;
}

void TunedModel::count(Message message, bool is_spam, int change) {
  const MessageFeatures features = experts_.space().add_features(message);
  change > 0 ? experts_.add(features, is_spam) : experts_.take_back(features, is_spam);
  totals_.count(is_spam, change);
}

void TunedModel::write(ByteWriter& out) const {
  out.counts(totals_);
  for (const Blend& blend : {blends_.plain, blends_.mail}) {
    for (const double weight : blend.weights) out.real(weight);
    out.real(blend.bias);
    out.real(blend.limit);
  }
  experts_.write(out);
}

std::unique_ptr<Model> TunedModel::read(ByteReader& in) {
  // Far above any fitted weight, and low enough that no score overflows.
  constexpr double kLargestWeight = 1e6;
  const ClassCounts totals = in.counts();
  Blends blends;
  for (Blend* blend : {&blends.plain, &blends.mail}) {
    for (double& weight : blend->weights) weight = in.real(kLargestWeight);
    blend->bias = in.real(kLargestWeight);
    blend->limit = in.real(kLargestWeight);
    expect_whole(blend->limit >= 1);
  }
  return std::make_unique<TunedModel>(Experts::read(in), blends, totals, false);
}

}  // namespace spamlab
