#pragma once

// docs/model-file.md describes the format.

#include <string>
#include <string_view>

#include "bayes/filter.hpp"

namespace spamlab {

std::string write_model_file(const Filter& filter);
Filter read_model_file(std::string_view file);

}  // namespace spamlab
