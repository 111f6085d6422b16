#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "text/hash.hpp"

namespace spamlab {

using Id = std::uint32_t;
constexpr Id kNoId = ~Id{0};

constexpr std::uint64_t spread_bits(std::uint64_t key) {
  return key * kGoldenRatio;
}

// Numbers keys 0, 1, 2… as they first come. Every word and feature passes through here. Common
// keys come first, so they sit in their home slots and close together.
template <class Key>
class KeyIndex {
 public:
  std::size_t size() const { return keys_.size() - 1; }
  std::size_t capacity() const { return keys_.capacity(); }
  const Key& key(Id id) const { return keys_[id + 1]; }

  Id find(const Key& key) const { return slots_[probe(key)] - 1; }

  [[gnu::always_inline]] Id add(const Key& key) {
    std::uint32_t& slot = slots_[probe(key)];
    if (slot != 0) return slot - 1;
    slot = keys_.size();
    keys_.push_back(key);
    if (keys_.size() * kSlotsPerKey > slots_.size()) rebuild(2 * slots_.size());
    return size() - 1;
  }

  void find_all(std::span<const Key> keys, Id* ids) const {
    settle_all(keys, ids, [&](const Key& key) { return find(key); });
  }

  void add_all(std::span<const Key> keys, Id* ids) {
    settle_all(keys, ids, [&](const Key& key) { return add(key); });
  }

  void reserve(std::size_t keys) {
    keys_.reserve(keys + keys / 2);
    if (keys * kSlotsPerKey > slots_.size()) rebuild(std::bit_ceil(keys * kSlotsPerKey));
  }

 private:
  static constexpr std::size_t kSlotsPerKey = 2;

  // Most keys are in their home slots. Trying those with no branch lets the cache misses overlap,
  // and only the rest go to `settle`.
  void settle_all(std::span<const Key> keys, Id* ids, auto settle) const {
    for (std::size_t first = 0; first < keys.size(); first += 64) {
      const std::uint32_t* const slots = slots_.data();
      const Key* const known = keys_.data();
      const int shift = shift_;
      const std::size_t end = std::min(first + 64, keys.size());
#pragma clang loop unroll_count(4)
      for (std::size_t at = first; at < end; ++at)
        ids[at] = slots[spread_bits(keys[at]) >> shift] - 1;
      std::uint64_t unsettled = 0;
#pragma clang loop unroll_count(4)
      for (std::size_t at = end; at-- > first;) {
        const int is_unsettled =
            static_cast<int>(known[ids[at] + 1] != keys[at]) | static_cast<int>(ids[at] == kNoId);
        unsettled = 2 * unsettled + is_unsettled;
      }
      for (; unsettled != 0; unsettled &= unsettled - 1) {
        const std::size_t at = first + std::countr_zero(unsettled);
        ids[at] = settle(keys[at]);
      }
    }
  }

  std::size_t probe(const Key& key) const {
    const std::size_t last = slots_.size() - 1;
    for (auto at = static_cast<std::size_t>(spread_bits(key) >> shift_);; at = (at + 1) & last) {
      if (slots_[at] == 0 || keys_[slots_[at]] == key) return at;
    }
  }

  [[gnu::noinline]] void rebuild(std::size_t slot_count) {
    slots_ = {};
    slots_.shrink_to_fit();
    slots_.resize(slot_count);
    shift_ = 64 - std::countr_zero(slot_count);
    for (std::uint32_t place = 1; place < keys_.size(); ++place) {
      auto at = static_cast<std::size_t>(spread_bits(keys_[place]) >> shift_);
      while (slots_[at] != 0) at = (at + 1) & (slot_count - 1);
      slots_[at] = place;
    }
  }

  // A place in keys_, or 0 for none. The key at 0 is a blank.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(128);
  std::vector<Key> keys_ = std::vector<Key>(1);
  int shift_ = 57;
};

}  // namespace spamlab
