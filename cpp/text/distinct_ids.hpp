#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "text/key_index.hpp"
#include "text/prefetch.hpp"

namespace spamlab {

// Removes repeats, and kNoId, from one message's ids. Each id remembers the last message that had
// it, so nothing is sorted or cleared.
class DistinctIds {
 public:
  // Begins a message whose ids are below `id_limit`.
  void start(std::size_t id_limit) {
    if (last_message_.size() <= id_limit) last_message_.resize(2 * id_limit + 1);
    if (++message_ == 0) {
      std::ranges::fill(last_message_, 0);
      message_ = 1;
    }
    last_message_[kNoId + 1] = message_;
  }

  void prefetch(std::span<const Id> ids) const {
    const std::uint16_t* const last_message = last_message_.data();
    spamlab::prefetch(ids, [&](Id id) { return last_message[id + 1]; });
  }

  // Copies each id's first appearance to `out`, at or before `ids` itself, and returns their
  // number.
  std::size_t copy(std::span<const Id> ids, Id* out) {
    const std::uint16_t message = message_;
    std::uint16_t* const last_message = last_message_.data();
    std::size_t kept = 0;
    for (const Id id : ids) {
      out[kept] = id;
      kept += static_cast<std::size_t>(last_message[id + 1] != message);
      last_message[id + 1] = message;
    }
    return kept;
  }

 private:
  // By id + 1. Short numbers keep more of this in the cache.
  std::vector<std::uint16_t> last_message_;
  std::uint16_t message_ = 0;
};

}  // namespace spamlab
