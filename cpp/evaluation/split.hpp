#pragma once

#include <cstdint>
#include <vector>

#include "bayes/dataset.hpp"

namespace spamlab {

struct Split {
  Rows train;
  Rows test;
};

// The rows, in order, of scikit-learn's train_test_split(test_size, random_state, stratify).
Split train_test_split(const Sample& sample, double test_size, std::uint32_t seed, bool stratify);

}  // namespace spamlab
