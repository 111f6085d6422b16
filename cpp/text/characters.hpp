#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "text/message.hpp"

namespace spamlab {

// Feature hashes depend on these numbers. The kinds from kLower on make up spaced words.
enum class Kind : std::uint8_t {
  kSpace,
  kSymbol,
  // A letter of a script that puts no spaces between words.
  kUnspaced,
  kLower,
  kUpper,
  kDigit,
  // A vowel sign or the like, which belongs to the character before it.
  kMark,
};

// A case-folded code point, with its kind in the top byte.
struct Character {
  std::uint32_t bits = 0;

  static constexpr Character of(char32_t code, Kind kind) {
    return {static_cast<std::uint32_t>(code) | static_cast<std::uint32_t>(kind) << 24};
  }

  constexpr char32_t code() const { return bits & 0xFFFFFF; }
  constexpr Kind kind() const { return static_cast<Kind>(bits >> 24); }
  // Of a script that puts spaces between words.
  constexpr bool is_letter() const { return kind() == Kind::kLower || kind() == Kind::kUpper; }
  constexpr bool in_word() const { return bits >= of(0, Kind::kLower).bits; }
  // By arithmetic, since a branch here is mispredicted at every number.
  constexpr Character with_digit_as_zero() const {
    const std::uint32_t is_digit = -static_cast<std::uint32_t>(kind() == Kind::kDigit);
    return {bits ^ ((bits ^ of('0', Kind::kDigit).bits) & is_digit)};
  }
};

// Text with its disguises off: no styled or full-width forms, accents, invisible characters or,
// if asked, look-alikes. Each run of white space is one space, and there is one at each end.
class FoldedText {
 public:
  // Later text adds time and no evidence worth having.
  static constexpr std::size_t kMostCharacters = 20'000;

  void fold(std::string_view utf8, bool folds_look_alikes);

  std::span<const Character> characters() const { return std::span(buffer_).first(size_); }
  std::size_t bytes_read() const { return bytes_read_; }
  // The bytes that they came from.
  Range source_of(Range characters) const {
    return {sources_[characters.begin].begin, sources_[characters.end - 1].end};
  }

 private:
  std::vector<Character> buffer_;
  std::vector<Range> sources_;
  std::size_t size_ = 0;
  std::size_t bytes_read_ = 0;
};

}  // namespace spamlab
