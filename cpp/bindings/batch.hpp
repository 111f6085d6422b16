#pragma once

#include <cstdint>
#include <vector>

#include "text/message.hpp"

namespace spamlab::bindings {

// The messages of the current call. JavaScript encodes them straight into the module's memory,
// so a call has no string argument.
class Batch {
 public:
  static constexpr std::size_t kMostMessages = 8192;

  static Batch& current();

  std::size_t size() const { return layout[0]; }
  Message operator[](std::size_t index) const;

  std::vector<std::uint8_t> bytes;
  // The number of messages, a zero, then for each message where its text and its headers end.
  std::vector<std::uint32_t> layout = std::vector<std::uint32_t>(2 + 2 * kMostMessages);
};

}  // namespace spamlab::bindings
