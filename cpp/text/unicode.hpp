#pragma once

// Unicode's tables. The platform already has them, so it supplies these functions
// (bindings/unicode.cpp) and the module stays small. Each character is asked about once.

#include <string>

namespace spamlab::unicode {

// NFKD.
std::u32string decompose(char32_t character);
std::u32string to_lower(const std::u32string& text);
std::u32string to_upper(const std::u32string& text);
// `pattern` is a regular expression with Unicode property escapes.
bool matches(char32_t character, const char* pattern);

}  // namespace spamlab::unicode
