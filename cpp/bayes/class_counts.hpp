#pragma once

#include <algorithm>
#include <cstdint>

namespace spamlab {

// A number of messages in each class.
struct ClassCounts {
  std::uint32_t spam = 0;
  std::uint32_t ham = 0;

  std::uint32_t& of(bool is_spam) { return is_spam ? spam : ham; }
  std::uint32_t of(bool is_spam) const { return is_spam ? spam : ham; }
  std::uint32_t total() const { return spam + ham; }
  bool has_both() const { return spam > 0 && ham > 0; }
  bool empty() const { return (spam | ham) == 0; }

  // Adds a message, or takes one back.
  void count(bool is_spam, int change) {
    std::uint32_t& messages = of(is_spam);
    if (change > 0 || messages > 0) messages += change;
  }

  // Stops at 0, since a forged file can list a correction that it never counted.
  ClassCounts without(ClassCounts some) const {
    return {spam - std::min(spam, some.spam), ham - std::min(ham, some.ham)};
  }
  ClassCounts operator+(ClassCounts other) const { return {spam + other.spam, ham + other.ham}; }
  bool operator==(const ClassCounts&) const = default;
};

}  // namespace spamlab
