#pragma once

// The values that model files are made of. docs/model-file.md describes them.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "bayes/class_counts.hpp"
#include "bayes/errors.hpp"
#include "text/hash.hpp"

namespace spamlab {

// Leaves room to go on learning without overflow.
constexpr std::uint32_t kMostMessages = 1U << 30;

// Far above any fitted weight, and low enough that no score overflows.
constexpr double kLargestWeight = 1e6;

constexpr std::size_t kLongestWhole = 5;

[[noreturn]] inline void refuse_damaged() {
  throw InputError("The model file is damaged.");
}

inline void expect_undamaged(bool holds) {
  if (!holds) refuse_damaged();
}

class ByteWriter {
 public:
  std::string_view bytes() const { return {buffer_.data(), size_}; }

  void raw(std::string_view bytes) {
    std::ranges::copy(bytes, room_for(bytes.size()));
    size_ += bytes.size();
  }
  void whole(std::uint32_t value) {
    wholes(1, [&](char* out) { return put_whole(value, out); });
  }
  // For a loop over many: `write` puts up to `most` of them at a pointer, and returns their end.
  void wholes(std::size_t most, auto write) {
    char* const first = room_for(most * kLongestWhole);
    size_ += write(first) - first;
  }
  static char* put_whole(std::uint32_t value, char* out) {
    for (; value >= 0x80; value >>= 7) *out++ = static_cast<char>(value | 0x80);
    *out = static_cast<char>(value);
    return out + 1;
  }
  void fixed(std::uint64_t value) { raw({reinterpret_cast<const char*>(&value), sizeof value}); }
  void real(double value) { fixed(std::bit_cast<std::uint64_t>(value)); }
  void text(std::string_view value) {
    whole(value.size());
    raw(value);
  }
  void counts(ClassCounts value) {
    whole(value.spam);
    whole(value.ham);
  }

 private:
  char* room_for(std::size_t count) {
    if (buffer_.size() < size_ + count) buffer_.resize(2 * size_ + count);
    return buffer_.data() + size_;
  }

  std::vector<char> buffer_;
  std::size_t size_ = 0;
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
    for (std::size_t at = 0; at < std::min(rest.size(), kLongestWhole); ++at) {
      const auto byte = static_cast<std::uint8_t>(rest[at]);
      value |= std::uint64_t{byte & 0x7FU} << 7 * at;
      if (byte >= 0x80) continue;
      if (value > most) break;
      rest.remove_prefix(at + 1);
      return static_cast<std::uint32_t>(value);
    }
    refuse_damaged();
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
