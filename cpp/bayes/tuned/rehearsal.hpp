#pragma once

#include <span>
#include <vector>

#include "bayes/tuned/examples.hpp"
#include "bayes/tuned/tuned_model.hpp"

namespace spamlab {

// What the guards meet in good text that the model has not seen. They are set so as to let it pass.
struct Rehearsal {
  struct Text {
    std::size_t length;
    bool has_headers;
    std::vector<std::pair<std::size_t, Signals>> passages;
  };

  std::uint32_t passage_length = 1;
  Familiarity usual;
  std::vector<Text> texts;

  Guards guards(const TunedModel::Blends& blends) const;
};

// The adjustments must not yet have met the examples from `first_unseen` on.
Rehearsal rehearse(Experts& experts, const Dataset& data, std::span<const Example> examples,
                   std::size_t first_unseen);

}  // namespace spamlab
