#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "bindings/values.hpp"

namespace spamlab::bindings {

// No word holds a space, so many travel as one string, beside the same count of numbers for each.
struct WordList {
  std::string words;
  Float64Array numbers{emscripten::val::undefined()};
};

class WordListBuilder {
 public:
  void add(std::string_view word, std::initializer_list<double> numbers) {
    if (!words_.empty()) words_ += ' ';
    words_ += word;
    for (const double number : numbers) numbers_.push_back(number);
  }

  WordList finish() { return {std::move(words_), to_js(numbers_)}; }

 private:
  std::string words_;
  std::vector<double> numbers_;
};

}  // namespace spamlab::bindings
