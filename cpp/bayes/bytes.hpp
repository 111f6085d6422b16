#pragma once

// The values that model files are made of. docs/model-file.md describes them.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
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

inline void expect_undamaged(bool holds) {
  if (!holds) throw InputError("The model file is damaged.");
}

class ByteWriter {
 public:
  std::string_view bytes() const { return {buffer_.data(), size_}; }

  void raw(std::string_view bytes) {
    std::ranges::copy(bytes, room_for(bytes.size()));
    size_ += bytes.size();
  }
  // Lengths vary too much to be predicted, so it writes all five bytes and keeps those it needs.
  [[gnu::always_inline]] void whole(std::uint32_t value) {
    const int more = (std::bit_width(value | 1) - 1) / 7;
    std::uint64_t spread = kTopBits & ((1ULL << 8 * more) - 1);
#pragma clang loop unroll(full)
    for (int at = 0; at < 5; ++at) spread |= (value & 0x7FULL << 7 * at) << at;
    put(spread, more + 1);
  }
  void fixed(std::uint64_t value) { put(value, sizeof value); }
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
  void put(std::uint64_t eight, std::size_t kept) {
    std::memcpy(room_for(sizeof eight), &eight, sizeof eight);
    size_ += kept;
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
