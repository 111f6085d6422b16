#include "evaluation/decimals.hpp"

#include <array>
#include <cstdio>
#include <limits>
#include <vector>

#include "support.hpp"

using namespace spamlab;

TEST_CASE("decimals are written as printf writes them") {
  using Limits = std::numeric_limits<double>;
  std::vector<double> values{0.995, 0.9999999, 9.5, 99.5, 4294967295.0};
  values.insert(values.end(), {Limits::denorm_min(), Limits::min(), Limits::max()});
  // Scores are ratios, and those over a power of two end in ties.
  for (int whole = 1; whole <= 40; ++whole) {
    for (int part = 0; part <= whole; ++part) values.push_back(static_cast<double>(part) / whole);
  }
  for (const double value : values) {
    for (const int digits : {0, 1, 2, 3, 4, 17, 53, 100}) {
      std::array<char, 512> expected{};
      std::snprintf(expected.data(), expected.size(), "%.*f", digits, value);
      REQUIRE(with_decimals(value, digits) == std::string(expected.data()));
    }
  }
}
