#pragma once

#include <span>
#include <vector>

#include "evaluation/metrics.hpp"

namespace spamlab {

// One point for each distinct probability, from the highest down: what happens when every message
// at or above it is called spam. These are the points of scikit-learn's precision_recall_curve and
// of roc_curve(drop_intermediate=False), less the end point that each adds.
struct Curves {
  std::vector<double> thresholds;
  std::vector<double> false_positive_rate;
  std::vector<double> recall;
  std::vector<double> precision;
  // roc_auc_score, which is not a number unless both classes are present.
  double roc_area = 0;
  // average_precision_score.
  double average_precision = 0;
};

Curves curves_of(Labels actual, std::span<const double> probabilities);

// Hanley and McNeil's standard error of a ROC area that is measured on so many messages.
double roc_area_error(double area, double spams, double hams);

// How many messages fall in each of `bins` equal steps of log odds from -reach to reach, ham first
// and then spam. The end bins take everything beyond.
std::vector<std::uint32_t> score_histogram(Labels actual, std::span<const double> probabilities,
                                           std::uint32_t bins, double reach);

// The mean gap between probability and share of spam, over ten equal bins weighted by their size.
double calibration_error(Labels actual, std::span<const double> probabilities);

}  // namespace spamlab
