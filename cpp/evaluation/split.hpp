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

// The rows of scikit-learn's StratifiedKFold(count, shuffle=True, random_state).
std::vector<Split> stratified_folds(const Sample& sample, std::uint32_t count, std::uint32_t seed);

// For each test row, 1 if no training row has the same text.
std::vector<std::uint8_t> unseen_flags(const Dataset& data, const Split& split);

}  // namespace spamlab
