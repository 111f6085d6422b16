#include "evaluation/threshold.hpp"

#include <algorithm>
#include <cmath>

#include "evaluation/split.hpp"

namespace spamlab {

std::vector<double> held_out_ham_probabilities(const Sample& training_set,
                                               const ModelSettings& settings,
                                               const Progress& progress) {
  constexpr std::uint32_t kFolds = 5;
  const Dataset& data = training_set.data;
  std::vector<double> probabilities;
  double folds_done = 0;
  for (const Split& fold : stratified_folds(training_set, kFolds, 0)) {
    const auto model = train_model({data, fold.train}, settings,
                                   [&](double done) { progress((folds_done + done) / kFolds); });
    const auto is_unseen = unseen_flags(data, fold);
    for (std::size_t at = 0; at < fold.test.size(); ++at) {
      if (data.is_spam(fold.test[at]) || is_unseen[at] == 0) continue;
      probabilities.push_back(model->probability_of_row(data, fold.test[at]));
    }
    ++folds_done;
  }
  std::ranges::sort(probabilities);
  return probabilities;
}

double threshold_blocking_at_most(double share, std::span<const double> ham_probabilities) {
  if (std::isnan(share) || share < 0 || share >= 1) {
    throw SettingError("The share of good messages to block must be at least 0 and below 100%.");
  }
  if (ham_probabilities.empty()) {
    throw InputError(
        "Every good message has copies, so none can be held out to choose a threshold.");
  }
  // A new message is as likely to fall in any of the n + 1 gaps between n earlier ones.
  const std::size_t count = ham_probabilities.size();
  const auto gaps_above = static_cast<std::size_t>(share * static_cast<double>(count + 1));
  return ham_probabilities[count - std::clamp<std::size_t>(gaps_above, 1, count)];
}

}  // namespace spamlab
