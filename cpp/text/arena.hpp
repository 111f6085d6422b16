#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace spamlab {

// Keeps copies of many short arrays. They never move, so growing does not double the memory.
template <class T>
class Arena {
 public:
  std::span<T> keep(std::span<const T> values) {
    if (free_.size() < values.size()) {
      next_block_ = std::min(2 * next_block_, kLargestBlock);
      const std::size_t size = std::max(values.size(), next_block_);
      // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would write zeros over the block
      free_ = {blocks_.emplace_back(std::make_unique_for_overwrite<T[]>(size)).get(), size};
    }
    if (values.empty()) return {};
    const std::span<T> copy = free_.first(values.size());
    std::ranges::copy(values, copy.begin());
    free_ = free_.subspan(values.size());
    return copy;
  }

 private:
  static constexpr std::size_t kLargestBlock = (1 << 20) / sizeof(T);

  std::vector<std::unique_ptr<T[]>> blocks_;  // NOLINT(modernize-avoid-c-arrays)
  std::span<T> free_;
  std::size_t next_block_ = 256;
};

}  // namespace spamlab
