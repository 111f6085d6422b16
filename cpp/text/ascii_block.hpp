#pragma once

// Folds sixteen bytes of plain ASCII at once.

#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>
#include <xsimd/xsimd.hpp>

#include "text/characters.hpp"
#include "text/hash.hpp"

namespace spamlab::ascii_block {

using Bytes = xsimd::batch<std::uint8_t>;
constexpr std::size_t kSize = Bytes::size;

// In other scripts, a space or a comma is not worth a try.
inline bool starts(std::string_view text) {
  return text.size() >= kSize && (load_eight_bytes(text.data()) & kTopBits >> 32) == 0;
}

inline void store(Bytes codes, Bytes kinds, Character* out) {
  const auto store_eight = [](Bytes low, Bytes high, Character* eight) {
    const auto lows = xsimd::bitwise_cast<std::uint16_t>(low);
    const auto highs = xsimd::bitwise_cast<std::uint16_t>(high);
    xsimd::bitwise_cast<std::uint32_t>(xsimd::zip_lo(lows, highs)).store_unaligned(&eight[0].bits);
    xsimd::bitwise_cast<std::uint32_t>(xsimd::zip_hi(lows, highs)).store_unaligned(&eight[4].bits);
  };
  store_eight(xsimd::zip_lo(codes, Bytes(0)), xsimd::zip_lo(Bytes(0), kinds), out);
  store_eight(xsimd::zip_hi(codes, Bytes(0)), xsimd::zip_hi(Bytes(0), kinds), out + 8);
}

// Writes a character for each byte. Returns how many of them hold: those before a byte outside
// ASCII, or a blank that follows another.
inline std::size_t fold(const char* block, bool after_space, Character* out) {
  const Bytes bytes = Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(block));
  const auto is_space = (bytes <= Bytes(' ')) | (bytes == Bytes(127));
  const auto is_upper = bytes - Bytes('A') < Bytes(26);
  Bytes kinds(std::to_underlying(Kind::kSymbol));
  const auto set = [&](Bytes::batch_bool_type where, Kind kind) {
    kinds = xsimd::select(where, Bytes(std::to_underlying(kind)), kinds);
  };
  set(is_space, Kind::kSpace);
  set(is_upper, Kind::kUpper);
  set(bytes - Bytes('a') < Bytes(26), Kind::kLower);
  set(bytes - Bytes('0') < Bytes(10), Kind::kDigit);
  const Bytes lower = xsimd::select(is_upper, bytes | Bytes(0x20), bytes);
  store(xsimd::select(is_space, Bytes(' '), lower), kinds, out);

  const std::uint64_t spaces = is_space.mask();
  const std::uint64_t repeats = spaces & (spaces << 1 | static_cast<std::uint64_t>(after_space));
  return std::countr_zero(repeats | (bytes > Bytes(127)).mask() | 1ULL << kSize);
}

// Each character comes from one byte.
inline void note_sources(std::uint32_t begin, Range* out) {
  using Offsets = xsimd::batch<std::uint32_t>;
  Offsets two = Offsets(begin) + Offsets(0, 1, 1, 2);
#pragma clang loop unroll(full)
  for (std::size_t at = 0; at < kSize; at += 2, two += 2) two.store_unaligned(&out[at].begin);
}

}  // namespace spamlab::ascii_block
