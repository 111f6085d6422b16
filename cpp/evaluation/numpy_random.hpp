#pragma once

#include <bit>
#include <cstdint>
#include <random>
#include <span>
#include <utility>

namespace spamlab {

// Draws what numpy.random.RandomState(seed) draws, which is what scikit-learn shuffles with.
class NumpyRandom {
 public:
  explicit NumpyRandom(std::uint32_t seed) : bits_(seed) {}

  void shuffle(std::span<std::uint32_t> values) {
    for (std::size_t count = values.size(); count > 1; --count) {
      std::swap(values[count - 1], values[up_to(static_cast<std::uint32_t>(count - 1))]);
    }
  }

 private:
  // NumPy masks a draw down to the bits that `most` needs, and draws again if it is too large.
  std::uint32_t up_to(std::uint32_t most) {
    const std::uint32_t mask = ~0U >> std::countl_zero(most);
    while (true) {
      const auto draw = static_cast<std::uint32_t>(bits_() & mask);
      if (draw <= most) return draw;
    }
  }

  std::mt19937 bits_;
};

}  // namespace spamlab
