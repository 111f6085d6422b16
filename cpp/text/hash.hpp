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

inline std::uint64_t load_eight_bytes(const char* bytes) {
  std::uint64_t value = 0;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

inline std::uint64_t hash_bytes(std::string_view bytes) {
  std::uint64_t hash = mix(0, bytes.size());
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    hash = mix(hash, load_eight_bytes(bytes.data()));
  }
  for (const char byte : bytes) hash = mix(hash, static_cast<unsigned char>(byte));
  return mix(hash, 0);
}

}  // namespace spamlab
