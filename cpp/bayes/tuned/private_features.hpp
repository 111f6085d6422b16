#pragma once

// Anyone can test a model file for a guess. So it must not hold a feature of a number or an address
// that only one message has.

#include <vector>

#include "bayes/tuned/examples.hpp"
#include "bayes/tuned/experts.hpp"

namespace spamlab {

// Forgets the features of numbers, addresses and headers that only one of the examples has.
void forget_private(Experts& experts, const Dataset& data, std::span<const Example> examples);

// A correction must be taken back exactly as it was counted, so it counts none of those features.
MessageFeatures without_private(MessageFeatures features, Message message, FeatureSpace& space,
                                std::vector<Id>& kept);

}  // namespace spamlab
