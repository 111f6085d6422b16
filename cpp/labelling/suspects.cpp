#include "labelling/suspects.hpp"

#include <algorithm>

#include "bayes/log_odds.hpp"
#include "bayes/radix_sort.hpp"
#include "evaluation/split.hpp"

namespace spamlab {
namespace {

constexpr std::uint32_t kFolds = 5;
// Wrong labels mislead the models that judge the others, so a second round trains without them.
constexpr std::uint32_t kRounds = 2;

}  // namespace

std::vector<Suspect> suspect_labels(const Dataset& data, const Progress& progress) {
  // By row, the sum of the rounds' log odds against its label.
  std::vector<double> doubts(data.size());
  double done = 0;
  for (std::uint32_t seed = 0; seed < kRounds; ++seed) {
    const std::vector<double> earlier = doubts;
    for (const Split& fold : stratified_folds({data, data.all_rows()}, kFolds, seed)) {
      Rows trusted = fold.train;
      std::erase_if(trusted, [&](Row row) { return earlier[row] > 0; });
      if (!Sample{data, trusted}.totals().has_both()) trusted = fold.train;
      const auto model = train_model({data, trusted}, {}, [&](double share) {
        progress((done + share) / (kRounds * kFolds));
      });
      for (const Row row : fold.test) {
        doubts[row] += model->log_odds(data.message(row)) * (data.is_spam(row) ? -1 : 1);
      }
      ++done;
    }
  }

  std::vector<std::uint64_t> ranked;
  for (Row row = 0; row < data.size(); ++row) {
    if (doubts[row] > 0) ranked.push_back(keyed(static_cast<float>(1 / doubts[row]), row));
  }
  sort_by_high_half(ranked);
  std::vector<Suspect> suspects;
  for (const std::uint64_t entry : ranked) {
    const auto row = static_cast<Row>(entry);
    suspects.push_back(
        {row, probability_from(doubts[row] / kRounds * (data.is_spam(row) ? -1 : 1))});
  }
  return suspects;
}

}  // namespace spamlab
