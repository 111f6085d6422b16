#pragma once

#include <vector>

#include "bayes/dataset.hpp"

namespace spamlab {

struct Example {
  Row row;
  bool is_spam;
  // What its text adds to the counts.
  ClassCounts counted;
};

// The messages that count, shuffled, as files are often sorted by class. Copies and near-copies
// would vouch for each other when one is left out, so one stands for them all.
std::vector<Example> distinct_examples(const Sample& sample);

ClassCounts totals_of(std::span<const Example> examples);

}  // namespace spamlab
