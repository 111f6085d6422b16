#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace spamlab {

// A table with fewer entries mostly stays in the cache.
constexpr std::size_t kLeastPrefetched = 200'000;

// Work on scattered memory waits for one cache miss after another. A short loop that only reads
// lets the misses overlap, and WebAssembly has no instruction to ask for that.
// `read` gives a number from the memory that an item will need.
void prefetch(const auto& items, auto read) {
  [[maybe_unused]] static volatile std::uint32_t unused = 0;
  std::uint32_t sum = 0;
#pragma clang loop vectorize(disable)
  for (const auto& item : items) sum += read(item);
  unused = sum;
}

// As many items as are prefetched at once.
constexpr std::size_t kBlockSize = 64;

// Each block gets a call of its own, since the engine moves to optimised code only between calls.
template <class T>
void in_blocks(std::span<T> items, auto visit) {
  const auto call = [&] [[gnu::noinline]] (std::span<T> block) { visit(block); };
  for (std::size_t first = 0; first < items.size(); first += kBlockSize) {
    call(items.subspan(first, std::min(kBlockSize, items.size() - first)));
  }
}

}  // namespace spamlab
