#pragma once

#include <vector>

#include "bayes/model.hpp"
#include "text/features.hpp"

namespace spamlab {

// Features overlap and mean little to a reader, so their shares of the log odds are handed to the
// tokens and header lines that they cover.
class FeatureShares {
 public:
  void add(Id feature, double share);

  // The base gets what belongs to no piece: the message's length.
  Explanation spread_over(Message message, const KeyIndex<Feature>& ids) const;

 private:
  KeyIndex<Id> places_;
  std::vector<double> shares_;
};

}  // namespace spamlab
