#pragma once

#include <string>

#include "evaluation/metrics.hpp"

namespace spamlab {

// Byte for byte the string that scikit-learn's classification_report returns.
std::string classification_report(const Metrics& metrics, int digits = 2);

}  // namespace spamlab
