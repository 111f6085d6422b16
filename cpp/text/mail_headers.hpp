#pragma once

#include <string_view>
#include <vector>

#include "text/message.hpp"

namespace spamlab {

struct HeaderLine {
  // In lower case.
  std::string_view name;
  std::string_view value;
  Range bytes;
};

// The headers that tell who sent a message and how.
std::vector<HeaderLine> telling_headers(std::string_view headers);

}  // namespace spamlab
