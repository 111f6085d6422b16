#pragma once

#include <string_view>
#include <vector>

#include "bayes/tuned/experts.hpp"

namespace spamlab {

// The few stretches of a text whose words point most to spam, each about `shortest` bytes or more.
// The text must be the last that was looked up. It takes time in proportion to the text.
std::vector<std::string_view> suspect_passages(std::string_view text, const Experts& experts,
                                               std::size_t shortest);

}  // namespace spamlab
