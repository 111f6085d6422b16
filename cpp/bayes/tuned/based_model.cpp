#include "bayes/tuned/based_model.hpp"

#include "bayes/tuned/pieces.hpp"
#include "bayes/tuned/training.hpp"

namespace spamlab {
namespace {

// What to believe of the weights before any message. They may be useless, but not wrong on purpose.
constexpr std::array kPriors{Prior{.mean = 0.7, .strength = 10, .least = 0},
                             Prior{.mean = 0.5, .strength = 5, .least = 0},
                             Prior{.mean = 0, .strength = 1}};

std::unique_ptr<Model> on_base(Trained own, const std::shared_ptr<Model>& base, const Dataset& data,
                               const std::array<Prior, 3>& priors) {
  std::vector<Observation<3>> observations;
  observations.reserve(own.held_out.size());
  for (const auto [row, log_odds] : own.held_out) {
    observations.push_back(
        {{log_odds, base->log_odds(data.message(row)), 1}, data.is_spam(row) ? 1.0 : 0.0});
  }
  return std::make_unique<BasedModel>(std::move(own.model), base,
                                      fit_logistic<3>(observations, priors));
}

}  // namespace

BasedModel::BasedModel(std::unique_ptr<TunedModel> own, std::shared_ptr<Model> base,
                       const Weights& weights)
    : Model({.base = std::move(base)}, own->totals()), own_(std::move(own)), weights_(weights) {}

std::unique_ptr<Model> BasedModel::train(const Sample& training_set, const ModelSettings& settings,
                                         const Progress& progress) {
  if (settings.kind != ModelKind::kTuned) throw SettingError("Only a tuned model can have a base.");
  if (settings.base->settings().kind != ModelKind::kTuned || settings.base->settings().base) {
    throw SettingError("A base must be a tuned model that has no base of its own.");
  }
  return on_base(train_tuned_model(training_set, progress), settings.base, training_set.data,
                 kPriors);
}

Score BasedModel::score(Message message) {
  const Score own = own_->score(message);
  const Score base = settings_.base->score(message);
  const double log_odds = weights_[0] * own.log_odds + weights_[1] * base.log_odds + weights_[2];
  const bool is_unfamiliar = own.is_unfamiliar && base.is_unfamiliar;
  return Score::of_log_odds(is_unfamiliar ? std::min(log_odds, 0.0) : log_odds, is_unfamiliar);
}

Explanation BasedModel::explain(Message message) {
  Explanation explanation = weighted_sum(own_->explain(message), weights_[0],
                                         settings_.base->explain(message), weights_[1]);
  const double whole = log_odds(message);
  explanation.base += whole - std::exchange(explanation.log_odds, whole);
  return explanation;
}

void BasedModel::count(Message message, bool is_spam, int change) {
  own_->count(message, is_spam, change);
  totals_ = own_->totals();
}

// The weights so far stand for the earlier messages.
std::unique_ptr<Model> BasedModel::taught(const Sample& more, const Progress& progress) const {
  constexpr double kStrengthPerMessage = 0.1;
  auto priors = kPriors;
  for (std::size_t at = 0; at < priors.size(); ++at) {
    priors[at].mean = weights_[at];
    priors[at].strength += kStrengthPerMessage * totals_.total();
  }
  Trained own = train_further(*own_, more, progress);
  // One class alone would only pull the bias its way.
  if (!more.totals().has_both()) own.held_out.clear();
  return on_base(std::move(own), settings_.base, more.data, priors);
}

void BasedModel::write(ByteWriter& out) const {
  for (const double weight : weights_) out.real(weight);
  settings_.base->write(out);
  own_->write(out);
}

std::unique_ptr<Model> BasedModel::read(ByteReader& in) {
  Weights weights{};
  for (double& weight : weights) weight = in.real(kLargestWeight);
  std::shared_ptr<Model> base = TunedModel::read(in);
  return std::make_unique<BasedModel>(TunedModel::read(in), std::move(base), weights);
}

}  // namespace spamlab
