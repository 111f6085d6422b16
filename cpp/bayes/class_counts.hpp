#pragma once

#include <cstdint>

namespace spamlab {

// A number of messages in each class.
struct ClassCounts {
  std::uint32_t spam = 0;
  std::uint32_t ham = 0;

  std::uint32_t& of(bool is_spam) { return is_spam ? spam : ham; }
  std::uint32_t of(bool is_spam) const { return is_spam ? spam : ham; }
  std::uint32_t total() const { return spam + ham; }
  bool empty() const { return (spam | ham) == 0; }

  bool operator==(const ClassCounts&) const = default;
};

}  // namespace spamlab
