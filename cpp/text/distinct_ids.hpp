#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "text/key_index.hpp"

namespace spamlab {

// Copies the ids other than kNoId to `out`, at or before `ids` itself, and returns their number.
inline std::size_t without_unknown(std::span<const Id> ids, Id* out) {
  std::size_t kept = 0;
  for (const Id id : ids) {
    out[kept] = id;
    kept += static_cast<std::size_t>(id != kNoId);
  }
  return kept;
}

// Removes repeats from one message's ids. Each id remembers the last message that had it, so
// nothing is sorted or cleared.
class DistinctIds {
 public:
  // Begins a message whose ids are below `id_limit`.
  void start(std::size_t id_limit) {
    if (last_message_.size() < id_limit) last_message_.resize(2 * id_limit);
    if (++message_ == 0) {
      std::ranges::fill(last_message_, 0);
      message_ = 1;
    }
  }

  // Copies each id's first appearance to `out`, at or before `ids` itself, and returns their
  // number.
  std::size_t copy(std::span<const Id> ids, Id* out) {
    const std::uint16_t message = message_;
    std::uint16_t* const last_message = last_message_.data();
    std::size_t kept = 0;
    for (const Id id : ids) {
      out[kept] = id;
      kept += static_cast<std::size_t>(last_message[id] != message);
      last_message[id] = message;
    }
    return kept;
  }

 private:
  // Short numbers keep more of this in the cache.
  std::vector<std::uint16_t> last_message_;
  std::uint16_t message_ = 0;
};

}  // namespace spamlab
