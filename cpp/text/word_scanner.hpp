#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "text/message.hpp"

namespace spamlab {

// Finds the runs of [a-z0-9'] in a text that is lower-cased as Python's str.lower does it.
class WordScanner {
 public:
  // The words stay valid until the next scan.
  void scan(std::string_view text) {
    lower_case(text);
    find_runs();
  }
  void lower_case(std::string_view text);
  void find_runs();

  std::size_t size() const { return word_count_; }

  struct Words {
    const char* text;
    const Range* runs;

    // Sixteen bytes can be read from a word's start, however short it is.
    std::string_view operator[](std::size_t index) const {
      return {text + runs[index].begin, runs[index].end - runs[index].begin};
    }
  };

  Words words() const { return {lower_.data(), runs_.data()}; }
  std::string_view operator[](std::size_t index) const { return words()[index]; }

  // Where a word lies in the scanned text, in bytes.
  Range source_of(std::size_t index) const {
    return {source_offset(runs_[index].begin), source_offset(runs_[index].end)};
  }

 private:
  bool lower_ascii(std::string_view text);
  std::size_t lower_lookalikes(std::size_t length);
  std::uint32_t source_offset(std::size_t offset) const;

  // Ends in zeros, so that whole blocks can be read past the text.
  std::vector<char> lower_;
  std::vector<Range> runs_;
  // Where a three-byte Kelvin sign became one byte.
  std::vector<std::size_t> kelvins_;
  std::size_t length_ = 0;
  std::size_t word_count_ = 0;
};

}  // namespace spamlab
