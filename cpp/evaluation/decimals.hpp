#pragma once

#include <string>

namespace spamlab {

// What Python's f"{value:.{digits}f}" gives for a finite value of 0 or more: exact, with ties going
// to the even digit. snprintf does the same, but would add 4 KB to every download.
std::string with_decimals(double value, int digits);

}  // namespace spamlab
