#pragma once

#include <cstdint>

namespace spamlab {

enum class Verdict : std::uint8_t { kHam, kSpam, kUnsure };

// Where probabilities turn into verdicts. Reports and predictions use the threshold alone.
class Decision {
 public:
  // Unsure where the odds are within a factor of three of the threshold's.
  explicit Decision(double threshold = 0.5);
  Decision(double threshold, double unsure_above, double unsure_below);

  double threshold() const { return threshold_; }
  double unsure_above() const { return unsure_above_; }
  double unsure_below() const { return unsure_below_; }

  bool is_unsure(double probability) const {
    return probability > unsure_above_ && probability < unsure_below_;
  }

 private:
  double threshold_;
  double unsure_above_;
  double unsure_below_;
};

}  // namespace spamlab
