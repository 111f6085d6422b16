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
  std::size_t size() const { return size_; }
  std::size_t capacity() const { return keys_.capacity(); }
  const Key& key(Id id) const { return keys_[id + 1]; }

  Id find(const Key& key) const { return slots_[table().probe(key)] - 1; }

  Id add(const Key& key) {
    make_room(1);
    return put(table(), key);
  }

  void find_all(std::span<const Key> keys, Id* ids) const {
    const Table known = table();
    for (std::size_t first = 0; first < keys.size(); first += kAtOnce) {
      for (auto rest = try_homes(keys, first, ids, false); rest != 0; rest &= rest - 1) {
        const std::size_t at = first + std::countr_zero(rest);
        ids[at] = known.slots[known.probe(keys[at])] - 1;
      }
    }
  }

  void add_all(std::span<const Key> keys, Id* ids) {
    for (std::size_t first = 0; first < keys.size(); first += kAtOnce) {
      make_room(kAtOnce);
      const Table known = table();
      for (auto rest = try_homes(keys, first, ids, true); rest != 0; rest &= rest - 1) {
        const std::size_t at = first + std::countr_zero(rest);
        ids[at] = put(known, keys[at]);
      }
    }
  }

  void reserve(std::size_t keys) {
    keys_.reserve(keys + keys / 2);
    make_slots_for(keys);
  }

  // For a guess. Room for keys is free until it is used, but spare slots miss the cache.
  void expect(std::size_t keys) {
    keys_.reserve(std::min(2 * keys, kMostExpected));
    make_slots_for(std::min(keys, kMostPresumed));
  }

 private:
  static constexpr std::size_t kSlotsPerKey = 2;
  static constexpr std::size_t kAtOnce = 64;
  static constexpr std::size_t kMostExpected = 4'000'000;
  static constexpr std::size_t kMostPresumed = 250'000;

  // A copy of the members, which the compiler can keep in registers.
  struct Table {
    const std::uint32_t* slots;
    const Key* keys;
    int shift;

    std::size_t home(const Key& key) const { return spread_bits(key) >> shift; }
    [[gnu::always_inline]] std::size_t probe(const Key& key) const {
      std::size_t at = home(key);
      while (slots[at] != 0 && keys[slots[at]] != key) at = (at + 1) & (~0ULL >> shift);
      return at;
    }
  };

  Table table() const { return {slots_.data(), keys_.data(), shift_}; }

  [[gnu::always_inline]] Id put(const Table& known, const Key& key) {
    std::uint32_t& slot = slots_[known.probe(key)];
    if (slot == 0) keys_[slot = ++size_] = key;
    return slot - 1;
  }

  // Most keys are in their home slots. Trying those with no branch lets the cache misses overlap.
  // Returns a bit for each key that this did not settle.
  [[gnu::always_inline]] std::uint64_t try_homes(std::span<const Key> keys, std::size_t first,
                                                 Id* ids, bool adds) const {
    const Table known = table();
    const std::size_t end = std::min(first + kAtOnce, keys.size());
#pragma clang loop unroll_count(2)
    for (std::size_t at = first; at < end; ++at) ids[at] = known.slots[known.home(keys[at])] - 1;
    std::uint64_t unsettled = 0;
#pragma clang loop unroll_count(2)
    for (std::size_t at = end; at-- > first;) {
      const auto differs = static_cast<int>(known.keys[ids[at] + 1] != keys[at]);
      const auto is_empty = static_cast<int>(ids[at] == kNoId);
      unsettled = 2 * unsettled + (adds ? differs | is_empty : differs & ~is_empty);
    }
    return unsettled;
  }

  void make_room(std::size_t more) {
    if (size_ + more >= keys_.size()) grow(more);
  }

  [[gnu::noinline]] void grow(std::size_t more) {
    keys_.resize(size_ + 1 + more + std::min<std::size_t>(size_, 1024));
    make_slots_for(keys_.size());
  }

  [[gnu::noinline]] void make_slots_for(std::size_t keys) {
    if (keys * kSlotsPerKey <= slots_.size()) return;
    const std::size_t slot_count = std::bit_ceil(keys * kSlotsPerKey);
    slots_ = {};
    slots_.shrink_to_fit();
    slots_.resize(slot_count);
    shift_ = 64 - std::countr_zero(slot_count);
    for (std::uint32_t place = 1; place <= size_; ++place) {
      auto at = static_cast<std::size_t>(spread_bits(keys_[place]) >> shift_);
      while (slots_[at] != 0) at = (at + 1) & (slot_count - 1);
      slots_[at] = place;
    }
  }

  // A place in keys_, or 0 for none. The key at 0 is a blank, and so are those past size_.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(128);
  std::vector<Key> keys_ = std::vector<Key>(1);
  std::uint32_t size_ = 0;
  int shift_ = 57;
};

}  // namespace spamlab
