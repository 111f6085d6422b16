#pragma once

#include "bayes/model.hpp"

namespace spamlab {

std::unique_ptr<Model> train_tuned_model(const Sample& training_set, const Progress& progress);

}  // namespace spamlab
