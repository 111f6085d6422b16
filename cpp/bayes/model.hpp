#pragma once

#include <cstdint>
#include <memory>

#include "bayes/dataset.hpp"

namespace spamlab {

enum class ModelKind : std::uint8_t { kTextbook, kBernoulli };

struct ModelSettings {
  ModelKind kind = ModelKind::kBernoulli;
  double k = 0.5;
  // Some solutions of the exercise ignore a word that no training message has.
  bool skips_unseen_words = false;
};

// Scores messages, as the log odds of spam. Scoring reuses buffers, so it is not const.
class Model {
 public:
  virtual ~Model() = default;

  virtual double log_odds(Message message) = 0;
  // The same, reusing what the data set has already worked out.
  virtual double log_odds_of_row(const Dataset& data, Row row) = 0;
};

std::unique_ptr<Model> train_model(const Sample& training_set, const ModelSettings& settings);

}  // namespace spamlab
