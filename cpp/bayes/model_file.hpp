#pragma once

// docs/model-file.md describes the format.

#include <string>
#include <string_view>

#include "bayes/filter.hpp"

namespace spamlab {

std::string write_model_file(const Filter& filter);
Filter read_model_file(std::string_view file);

// Puts the header before a file's contents, and the checksum after.
std::string seal_model_file(std::string_view contents);

}  // namespace spamlab
