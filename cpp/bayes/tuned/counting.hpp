#pragma once

#include "bayes/model.hpp"
#include "bayes/tuned/examples.hpp"
#include "bayes/tuned/experts.hpp"

namespace spamlab {

// The examples to fit on. Only large data has more than the first.
struct Counted {
  // These are a fair sample.
  std::span<const Example> first;
  // Those of the rest whose words alone leave a doubt.
  std::vector<Example> hard;
};

Counted count_all(Experts& experts, const Dataset& data, std::span<const Example> examples,
                  const Progress& progress);

}  // namespace spamlab
