#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "text/key_index.hpp"

namespace spamlab {

// Removes repeats from one message's ids. Each id remembers the last message that had it, so
// nothing is sorted or cleared.
class DistinctIds {
 public:
  // Copies each id's first appearance to `out`, which may be at or before `ids` itself, and returns
  // their number. Ids are below `id_limit`.
  std::size_t copy(std::span<const Id> ids, Id* out, std::size_t id_limit) {
    if (last_message_.size() < id_limit) last_message_.resize(id_limit + id_limit / 4);
    if (++message_ == 0) {
      std::ranges::fill(last_message_, 0);
      message_ = 1;
    }
    const std::uint32_t message = message_;
    std::size_t kept = 0;
    for (const Id id : ids) {
      out[kept] = id;
      kept += last_message_[id] != message ? 1 : 0;
      last_message_[id] = message;
    }
    return kept;
  }

 private:
  std::vector<std::uint32_t> last_message_;
  std::uint32_t message_ = 0;
};

}  // namespace spamlab
