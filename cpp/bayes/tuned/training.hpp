#pragma once

#include "bayes/tuned/tuned_model.hpp"

namespace spamlab {

std::unique_ptr<Model> train_tuned_model(const Sample& training_set, const Progress& progress);

// Goes on from where `earlier` stopped, and leaves that as it is.
TunedModel::Parts train_further(const TunedModel::Parts& earlier, ClassCounts earlier_totals,
                                const Sample& more, const Progress& progress);

}  // namespace spamlab
