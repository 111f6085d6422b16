#pragma once

#include <cstdint>
#include <vector>

#include "bayes/filter.hpp"
#include "text/message.hpp"

namespace spamlab::bindings {

// Messages for a call to read. JavaScript encodes them straight into the module's memory, and
// passes the batch in place of strings.
class Batch {
 public:
  static constexpr std::size_t kMostMessages = 8192;
  // The strings of a Message.
  static constexpr std::size_t kParts = 3;

  std::size_t size() const { return layout[0]; }
  // Turns the layout's lengths into offsets.
  void locate(std::uint32_t byte_count);
  Message operator[](std::size_t index) const;

  std::vector<std::uint8_t> bytes;
  // The number of messages, a zero, then the lengths of each message's three strings as
  // JavaScript counts them. Once located, where each of those ends in `bytes`.
  std::vector<std::uint32_t> layout = std::vector<std::uint32_t>(2 + kParts * kMostMessages);
  // Of the first message, once it has been classified.
  Classification classification;
};

}  // namespace spamlab::bindings
