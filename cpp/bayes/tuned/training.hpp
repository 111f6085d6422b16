#pragma once

#include "bayes/tuned/tuned_model.hpp"

namespace spamlab {

// A training message's score, as if the model had never seen it.
struct HeldOutScore {
  Row row;
  double log_odds;
};

struct Trained {
  std::unique_ptr<TunedModel> model;
  // Of the last messages that it was fitted on.
  std::vector<HeldOutScore> held_out;
};

Trained train_tuned_model(const Sample& training_set, const Progress& progress);

// Goes on from where `model` stopped, and leaves that as it is.
Trained train_further(const TunedModel& model, const Sample& more, const Progress& progress);

}  // namespace spamlab
