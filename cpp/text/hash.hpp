#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace spamlab {

// Model files store these hashes, so changing one changes the file format.

constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

// Folds one more value into a hash. The high half is the well-mixed one.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  return ((hash ^ (hash >> 29)) + value) * kGoldenRatio;
}

// Of eight bytes, those outside ASCII have these.
constexpr std::uint64_t kTopBits = 0x8080808080808080;

inline std::uint64_t load_eight_bytes(const char* bytes) {
  std::uint64_t value = 0;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

// XXH64, for whole messages and files.
std::uint64_t fingerprint(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace spamlab
