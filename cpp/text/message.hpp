#pragma once

#include <string_view>

namespace spamlab {

// UTF-8 that someone else owns.
struct Message {
  std::string_view text;
  // An e-mail's "name: value" lines. Other messages have none.
  std::string_view headers = {};  // NOLINT(readability-redundant-member-init)

  bool operator==(const Message&) const = default;
};

}  // namespace spamlab
