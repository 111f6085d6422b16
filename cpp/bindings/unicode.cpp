#include "text/unicode.hpp"

#include <emscripten/val.h>

#include <map>

namespace spamlab::unicode {
namespace {

using emscripten::val;

val to_js(const std::u32string& text) {
  const val points(emscripten::typed_memory_view(
      text.size(), reinterpret_cast<const std::uint32_t*>(text.data())));
  return val::global("String")["fromCodePoint"].call<val>("apply", val::null(), points);
}

std::u32string from_js(const val& text) {
  return text.as<std::u32string>();
}

}  // namespace

std::u32string decompose(char32_t character) {
  return from_js(to_js({character}).call<val>("normalize", val::u8string("NFKD")));
}

std::u32string to_lower(const std::u32string& text) {
  return from_js(to_js(text).call<val>("toLowerCase"));
}

std::u32string to_upper(const std::u32string& text) {
  return from_js(to_js(text).call<val>("toUpperCase"));
}

bool matches(char32_t character, const char* pattern) {
  static std::map<const char*, val> compiled;
  val& expression = compiled[pattern];
  if (expression.isUndefined()) {
    expression = val::global("RegExp").new_(val::u8string(pattern), val::u8string("u"));
  }
  return expression.call<bool>("test", to_js({character}));
}

}  // namespace spamlab::unicode
