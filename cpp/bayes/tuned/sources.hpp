#pragma once

#include <span>

#include "bayes/tuned/examples.hpp"
#include "bayes/tuned/experts.hpp"

namespace spamlab {

// Whether the examples' spam and ham came by much the same routes, as one mailbox's do. If not,
// their headers tell two sources apart, and new spam will arrive looking like the ham.
bool share_routes(const Experts& experts, const Dataset& data, std::span<const Example> examples);

}  // namespace spamlab
