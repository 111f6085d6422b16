#pragma once

#include "bayes/model.hpp"

namespace spamlab {

struct Suspect {
  Row row;
  // Of spam, from a model that was not trained on the row.
  double probability;
};

// The rows whose labels a model of the other rows doubts, most suspect first.
std::vector<Suspect> suspect_labels(const Dataset& data, const Progress& progress);

}  // namespace spamlab
