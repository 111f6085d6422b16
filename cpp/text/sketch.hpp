#pragma once

// Finds near-copies by MinHash (Broder, 1997), in its one-permutation form (Li and others, 2012).

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "text/key_index.hpp"

namespace spamlab {

// A text's runs of six bytes are dealt into buckets by their hashes, and each bucket keeps a byte
// of its lowest. Two texts agree in about the share of buckets that they share of their runs.
using Sketch = std::array<std::uint8_t, 32>;

// Ignores the case of ASCII letters, and which digits a number has.
Sketch sketch_of(std::string_view text);

// Some texts, which can be asked whether one of them is nearly the same as another. It may miss
// one, and never takes more than a fixed time.
class NearCopies {
 public:
  // Texts are known by their places in `sketches`. About `count` of them will be added.
  NearCopies(std::span<const Sketch> sketches, std::size_t count);

  void add(std::span<const Id> texts);
  // For each text, one that is nearly the same, or kNoId.
  std::vector<Id> ones_like(std::span<const Id> texts) const;
  // The same, adding each text after it was asked about.
  std::vector<Id> add_and_match(std::span<const Id> texts);
  Id one_like(Id text) const;

 private:
  void add(Id text);
  void for_each(std::span<const Id> texts, auto visit) const;

  std::span<const Sketch> sketches_;
  // By a band of buckets, the last text that had it.
  std::vector<std::uint32_t> slots_;
  int shift_;
};

}  // namespace spamlab
