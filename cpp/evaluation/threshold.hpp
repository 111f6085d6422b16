#pragma once

#include <span>
#include <vector>

#include "bayes/model.hpp"

namespace spamlab {

// The probabilities of the good messages in a training set, lowest first. Each comes from a model
// that was trained on other folds of it, and on no copy of that message.
std::vector<double> held_out_ham_probabilities(const Sample& training_set,
                                               const ModelSettings& settings,
                                               const Progress& progress);

// The lowest threshold that is expected to block at most `share` of new good messages. Where there
// are too few to promise that, it blocks none of those given.
double threshold_blocking_at_most(double share, std::span<const double> ham_probabilities);

}  // namespace spamlab
