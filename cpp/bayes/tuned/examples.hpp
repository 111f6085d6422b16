#pragma once

#include <functional>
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

// Calls visit(example) in order. The order is shuffled, so their texts are prefetched.
void for_each_example(const Dataset& data, std::span<const Example> examples,
                      const std::function<void(const Example&)>& visit);

ClassCounts totals_of(std::span<const Example> examples);

}  // namespace spamlab
