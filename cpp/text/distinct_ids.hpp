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
  // Moves each id's first appearance to the front, and returns those. Ids are below `id_limit`.
  std::span<Id> of(std::span<Id> ids, std::size_t id_limit) {
    if (last_message_.size() < id_limit) last_message_.resize(id_limit + id_limit / 4);
    if (++message_ == 0) {
      std::ranges::fill(last_message_, 0);
      message_ = 1;
    }
    const std::uint32_t message = message_;
    std::size_t kept = 0;
    for (const Id id : ids) {
      ids[kept] = id;
      kept += last_message_[id] != message ? 1 : 0;
      last_message_[id] = message;
    }
    return ids.first(kept);
  }

 private:
  std::vector<std::uint32_t> last_message_;
  std::uint32_t message_ = 0;
};

}  // namespace spamlab
