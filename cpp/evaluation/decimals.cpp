#include "evaluation/decimals.hpp"

#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

namespace spamlab {
namespace {

void multiply_and_add(std::string& number, int factor, int carry) {
  for (std::size_t at = number.size(); at-- > 0;) {
    carry += (number[at] - '0') * factor;
    number[at] = static_cast<char>('0' + carry % 10);
    carry /= 10;
  }
  if (carry > 0) number.insert(0, 1, static_cast<char>('0' + carry));
}

}  // namespace

std::string with_decimals(double value, int digits) {
  constexpr int kBits = std::numeric_limits<double>::digits;
  int exponent = 0;
  const double fraction = std::frexp(value, &exponent);
  std::string number = std::to_string(static_cast<std::uint64_t>(std::ldexp(fraction, kBits)));

  // Halving is multiplying by 5 and moving the point, so no digit is ever lost.
  int decimals = 0;
  for (exponent -= kBits; exponent > 0; --exponent) multiply_and_add(number, 2, 0);
  for (; exponent < 0; ++exponent, ++decimals) multiply_and_add(number, 5, 0);
  for (; decimals <= digits; ++decimals) number += '0';
  while (std::cmp_less_equal(number.size(), decimals)) number.insert(0, 1, '0');

  const std::size_t kept = number.size() - (decimals - digits);
  const bool is_tie = number[kept] == '5' && number.find_last_not_of('0') == kept;
  const bool rounds_up = is_tie ? (number[kept - 1] - '0') % 2 == 1 : number[kept] >= '5';
  number.resize(kept);
  if (rounds_up) multiply_and_add(number, 1, 1);
  if (digits > 0) number.insert(number.size() - digits, 1, '.');
  return number;
}

}  // namespace spamlab
