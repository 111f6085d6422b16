#pragma once

#include <cstdint>
#include <string_view>

namespace spamlab {

// UTF-8 that someone else owns.
struct Message {
  std::string_view text;
  // An e-mail's "name: value" lines. Other messages have none.
  std::string_view headers = {};  // NOLINT(readability-redundant-member-init)
  // Other ways that an e-mail may be shown, such as its plain part, with a form feed between them.
  std::string_view alternatives = {};  // NOLINT(readability-redundant-member-init)

  bool operator==(const Message&) const = default;
};

// In UTF-8, it is not a character's first byte.
constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

// ASCII white space, or a control character below it.
constexpr bool is_blank(char byte) {
  return static_cast<unsigned char>(byte) <= ' ';
}

// From `begin` up to `end`.
struct Range {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

}  // namespace spamlab
