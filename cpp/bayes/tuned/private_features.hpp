#pragma once

// Anyone can test a model file for a guess. So it must not hold a feature of a number or an address
// that only one message has.

#include <vector>

#include "bayes/tuned/experts.hpp"

namespace spamlab {

// Forgets the features of this message's numbers, addresses and headers that no other message has.
void forget_private(Experts& experts, Message message);

// A correction must be taken back exactly as it was counted, so it counts none of those features.
MessageFeatures without_private(MessageFeatures features, Message message, FeatureSpace& space,
                                std::vector<Id>& kept);

}  // namespace spamlab
