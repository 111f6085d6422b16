#pragma once

#include <vector>

#include "bayes/model.hpp"
#include "text/feature_space.hpp"

namespace spamlab {

// Features overlap and mean little to a reader, so their shares of the log odds are handed to the
// tokens and header lines that they cover.
class FeatureShares {
 public:
  void add(Id feature, double share);

  // The base gets what belongs to no piece: the message's length.
  Explanation spread_over(Message message, FeatureSpace& space) const;

 private:
  KeyIndex<Id> places_;
  std::vector<double> shares_;
};

// Turns the explanation of a passage into that of the message in whose `field` it lies.
void place_in(Explanation& explanation, Field field, std::uint32_t begin, std::uint32_t length);

// Explains the sum of two scores of one message, each times its weight.
Explanation weighted_sum(Explanation one, double one_weight, Explanation other,
                         double other_weight);

}  // namespace spamlab
