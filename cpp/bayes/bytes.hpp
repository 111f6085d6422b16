#pragma once

// The values that model files are made of. docs/model-file.md describes them.

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "bayes/class_counts.hpp"
#include "bayes/errors.hpp"
#include "text/hash.hpp"

namespace spamlab {

// Leaves room to go on learning without overflow.
constexpr std::uint32_t kMostMessages = 1U << 30;

// Far above any fitted weight, and low enough that no score overflows.
constexpr double kLargestWeight = 1e6;

inline void expect_undamaged(bool holds) {
  if (!holds) throw InputError("The model file is damaged.");
}

struct ByteWriter {
  std::string bytes;

  void whole(std::uint32_t value) {
    for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
    bytes += static_cast<char>(value);
  }
  void fixed(std::uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(value >> shift);
  }
  void real(double value) { fixed(std::bit_cast<std::uint64_t>(value)); }
  void text(std::string_view value) {
    whole(value.size());
    bytes += value;
  }
  void counts(ClassCounts value) {
    whole(value.spam);
    whole(value.ham);
  }
};

// Trusts nothing: anyone can give a forged file a valid checksum.
struct ByteReader {
  std::string_view rest;
  // The format of the file that this is part of.
  std::uint64_t format = 0;

  std::string_view take(std::size_t count) {
    expect_undamaged(count <= rest.size());
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(count);
    return taken;
  }
  std::uint32_t whole(std::uint32_t most = ~0U) {
    std::uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
      const auto byte = static_cast<std::uint8_t>(take(1)[0]);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      expect_undamaged(value <= most && shift <= 28);
      if (byte < 0x80) return static_cast<std::uint32_t>(value);
    }
  }
  // The number of items to come. Each takes a byte at least, which bounds what a file can claim.
  std::uint32_t length() { return whole(rest.size()); }
  std::uint64_t fixed() { return load_eight_bytes(take(8).data()); }
  double real(double largest = HUGE_VAL) {
    const auto value = std::bit_cast<double>(fixed());
    expect_undamaged(std::abs(value) <= largest);
    return value;
  }
  std::string_view text() { return take(length()); }
  ClassCounts counts(ClassCounts most = {kMostMessages, kMostMessages}) {
    return {whole(most.spam), whole(most.ham)};
  }
};

}  // namespace spamlab
