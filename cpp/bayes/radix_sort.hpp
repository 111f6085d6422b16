#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

namespace spamlab {

// An entry that sorts by `key`, which is 0 or more.
inline std::uint64_t keyed(float key, std::uint32_t value) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(key)} << 32 | value;
}

// A radix sort, since std::sort took most of the time of saving.
inline void sort_by_high_half(std::vector<std::uint64_t>& values) {
  constexpr int kBits = 11;
  std::vector<std::uint64_t> spare(values.size());
  for (int shift = 32; shift < 64; shift += kBits) {
    const auto digit = [&](std::uint64_t value) { return value >> shift & ((1 << kBits) - 1); };
    std::array<std::uint32_t, 1 << kBits> starts{};
    for (const std::uint64_t value : values) ++starts[digit(value)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const std::uint64_t value : values) spare[starts[digit(value)]++] = value;
    values.swap(spare);
  }
}

}  // namespace spamlab
