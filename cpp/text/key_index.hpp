#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "text/hash.hpp"

namespace spamlab {

using Id = std::uint32_t;
constexpr Id kNoId = ~Id{0};

// Numbers keys 0, 1, 2… as they first come. Every word and feature passes through here, so a slot
// holds its key: a hit costs one multiplication and one cache line.
template <class Key>
class KeyIndex {
 public:
  struct AlwaysSame {
    bool operator()(Id /*unused*/) const { return true; }
  };

  std::size_t size() const { return size_; }

  // Where a key is only a hash, `is_same` tells whether an id with that key is the one sought.
  template <class IsSame = AlwaysSame>
  Id find(Key key, IsSame is_same = {}) const {
    return slots_[probe(key, is_same)].id;
  }

  template <class IsSame = AlwaysSame>
  Id add(Key key, IsSame is_same = {}) {
    Slot& slot = slots_[probe(key, is_same)];
    if (slot.id != kNoId) return slot.id;
    slot = {key, size_++};
    if (2 * size_ > slots_.size()) rebuild(2 * slots_.size());
    return size_ - 1;
  }

  void add_all(std::span<const Key> keys, std::span<Id> ids) {
    for (std::size_t at = 0; at < keys.size(); ++at) ids[at] = add(keys[at]);
  }

  // Calls visit(key, id) in no particular order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (const Slot& slot : slots_) {
      if (slot.id != kNoId) visit(slot.key, slot.id);
    }
  }

  void reserve(std::size_t keys) {
    if (2 * keys > slots_.size()) rebuild(std::bit_ceil(2 * keys));
  }

 private:
  struct Slot {
    Key key = 0;
    Id id = kNoId;
  };

  template <class IsSame>
  std::size_t probe(Key key, IsSame is_same) const {
    for (auto at = static_cast<std::size_t>((key * kGoldenRatio) >> shift_);;
         at = (at + 1) & last_) {
      const Slot& slot = slots_[at];
      if (slot.id == kNoId || (slot.key == key && is_same(slot.id))) return at;
    }
  }

  [[gnu::noinline]] void rebuild(std::size_t slot_count) {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slot_count));
    last_ = slot_count - 1;
    shift_ = 64 - std::countr_zero(slot_count);
    for (const Slot& slot : old) {
      if (slot.id != kNoId) slots_[probe(slot.key, [](Id) { return false; })] = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t last_ = 63;
  int shift_ = 58;
  Id size_ = 0;
};

}  // namespace spamlab
