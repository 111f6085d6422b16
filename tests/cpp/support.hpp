#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <random>
#include <string>
#include <string_view>
#include <utility>

#include "bayes/dataset.hpp"

namespace spamlab::testing {

inline Dataset dataset_of(std::initializer_list<std::pair<std::string_view, bool>> messages) {
  Dataset data;
  for (const auto& [text, is_spam] : messages) data.add({text}, is_spam);
  return data;
}

// Up to `most` pieces, drawn from `pieces`.
inline std::string random_text(std::mt19937& random, std::size_t most,
                               std::initializer_list<std::string_view> pieces) {
  std::string text;
  for (std::size_t left = random() % (most + 1); left > 0; --left) {
    text += pieces.begin()[random() % pieces.size()];
  }
  return text;
}

// The classes favour different words, and share some.
inline std::string random_message(std::mt19937& random, bool is_spam) {
  std::string text = "w" + std::to_string(random() % 500) + ' ';
  text += random_text(random, 6, {"the ", "to ", "You ", "now ", "? ", "при ", "中", "😀"});
  if (is_spam == (random() % 10 != 0)) {
    return text + random_text(random, 5, {"WIN ", "cash ", "£100 ", "prize! ", "ＦＲＥＥ "});
  }
  return text + random_text(random, 5, {"lunch ", "home ", "don't ", "café ", "tomorrow. "});
}

inline Dataset random_dataset(std::mt19937& random, std::size_t size) {
  Dataset data;
  for (std::size_t row = 0; row < size; ++row) {
    const bool is_spam = row % 3 == 0;
    data.add({random_message(random, is_spam)}, is_spam);
  }
  return data;
}

}  // namespace spamlab::testing
