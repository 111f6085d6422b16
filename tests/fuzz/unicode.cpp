// The fuzzers run natively, where there is no JavaScript to ask. These answers are arbitrary but
// steady, and reach every kind and length of folding far sooner than the real tables would.

#include "text/unicode.hpp"

#include "text/hash.hpp"

namespace spamlab::unicode {

std::u32string decompose(char32_t character) {
  std::u32string parts(character % 7 == 0 ? 1 + character % 18 : 1, character);
  if (parts.size() > 2) parts[1] = character % 128;
  return parts;
}

std::u32string to_lower(const std::u32string& text) {
  return text;
}

std::u32string to_upper(const std::u32string& text) {
  return text.front() % 11 == 0 ? text + text : text;
}

bool matches(char32_t character, const char* pattern) {
  return fingerprint(pattern, character) % 6 == 0;
}

}  // namespace spamlab::unicode
