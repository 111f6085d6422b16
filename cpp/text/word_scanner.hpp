#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "text/hash.hpp"
#include "text/message.hpp"

namespace spamlab {

// A run of [a-z0-9'], with a key that stands for it in a table.
struct Word {
  std::string_view letters;
  // Up to eight letters are their own key. A longer word's key is a hash with the top bit set,
  // which no ASCII letter has.
  std::uint64_t key;

  bool key_is_exact() const { return letters.size() <= 8; }
};

// Finds the runs of [a-z0-9'] in a text that is lower-cased as Python's str.lower does it.
class WordScanner {
 public:
  // The words stay valid until the next scan.
  void scan(std::string_view text);

  std::size_t size() const { return word_count_; }

  Word operator[](std::size_t index) const {
    const char* first = lower_.data() + edges_[2 * index];
    const std::size_t length = edges_[2 * index + 1] - edges_[2 * index];
    const std::string_view letters(first, length);
    if (length > 8) return {letters, hash_long_word(letters) | (1ULL << 63)};
    return {letters, load_eight_bytes(first) & (~0ULL >> (64 - 8 * length))};
  }

  // Where a word lies in the scanned text, in bytes.
  Range source_of(std::size_t index) const {
    return {source_offset(edges_[2 * index]), source_offset(edges_[2 * index + 1])};
  }

 private:
  static std::uint64_t hash_long_word(std::string_view letters) {
    std::uint64_t hash = mix(letters.size(), load_eight_bytes(&letters[letters.size() - 8]));
    for (std::size_t at = 0; at + 8 < letters.size(); at += 8) {
      hash = mix(hash, load_eight_bytes(&letters[at]));
    }
    return hash;
  }

  bool lower_ascii(std::size_t length);
  std::size_t lower_lookalikes(std::size_t length);
  void find_edges(std::size_t length);
  std::uint32_t source_offset(std::size_t offset) const;

  // Ends in zeros, so that whole blocks can be read past the text.
  std::vector<char> lower_;
  // Each word's start, then its end.
  std::vector<std::uint32_t> edges_;
  // Where a three-byte Kelvin sign became one byte.
  std::vector<std::size_t> kelvins_;
  std::size_t word_count_ = 0;
};

}  // namespace spamlab
