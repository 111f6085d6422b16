#include "evaluation/split.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "bayes/errors.hpp"
#include "evaluation/numpy_random.hpp"

namespace spamlab {
namespace {

// Ham, then spam: scikit-learn takes classes in alphabetical order.
using PerClass = std::array<std::size_t, 2>;

// Shares `draws` between the classes in proportion. The larger remainder gets the odd one, and
// chance settles a tie.
PerClass share_out(PerClass available, std::size_t draws, NumpyRandom& random) {
  PerClass shares{};
  std::array<double, 2> remainders{};
  const auto total = static_cast<double>(available[0] + available[1]);
  for (std::size_t label = 0; label < 2; ++label) {
    const double exact = static_cast<double>(available[label]) / total * static_cast<double>(draws);
    shares[label] = static_cast<std::size_t>(exact);
    remainders[label] = exact - std::floor(exact);
  }
  const std::size_t missing = draws - shares[0] - shares[1];
  if (missing == 0) return shares;
  std::array<std::uint32_t, 2> order{0, 1};
  if (remainders[0] == remainders[1]) random.shuffle(order);
  if (remainders[0] < remainders[1]) order = {1, 0};
  for (std::size_t at = 0; at < missing; ++at) ++shares[order[at]];
  return shares;
}

Split stratified_split(const Sample& sample, std::size_t test_count, NumpyRandom& random) {
  std::array<Rows, 2> by_class;
  for (const Row row : sample.rows) by_class[sample.data.is_spam(row) ? 1 : 0].push_back(row);
  const PerClass sizes{by_class[0].size(), by_class[1].size()};
  const std::size_t train_count = sample.rows.size() - test_count;
  if (sizes[0] < 2 || sizes[1] < 2 || train_count < 2 || test_count < 2) {
    throw InputError(
        "There are too few messages for a stratified split: it needs two of each class, two to "
        "train on and two to test.");
  }
  const PerClass train = share_out(sizes, train_count, random);
  const PerClass test = share_out({sizes[0] - train[0], sizes[1] - train[1]}, test_count, random);
  Split split;
  for (std::size_t label = 0; label < 2; ++label) {
    random.shuffle(by_class[label]);
    const std::span rows(by_class[label]);
    split.train.append_range(rows.first(train[label]));
    split.test.append_range(rows.subspan(train[label], test[label]));
  }
  random.shuffle(split.train);
  random.shuffle(split.test);
  return split;
}

}  // namespace

Split train_test_split(const Sample& sample, double test_size, std::uint32_t seed, bool stratify) {
  if (std::isnan(test_size) || test_size <= 0 || test_size >= 1) {
    throw SettingError("The test size must be above 0 and below 1, such as 0.2.");
  }
  const std::size_t count = sample.rows.size();
  const auto test_count =
      static_cast<std::size_t>(std::ceil(test_size * static_cast<double>(count)));
  if (test_count + 2 > count) {
    throw InputError("There are too few messages to split: testing on " +
                     std::to_string(test_count) + " of " + std::to_string(count) +
                     " leaves too few to train on.");
  }
  NumpyRandom random(seed);
  if (stratify) return stratified_split(sample, test_count, random);

  Rows rows(std::from_range, sample.rows);
  random.shuffle(rows);
  const std::span shuffled(rows);
  return {{std::from_range, shuffled.subspan(test_count)},
          {std::from_range, shuffled.first(test_count)}};
}

std::vector<Split> stratified_folds(const Sample& sample, std::uint32_t count, std::uint32_t seed) {
  constexpr std::uint32_t kMostFolds = 100;
  if (count < 2 || count > kMostFolds)
    throw SettingError("The number of folds must be from 2 to 100.");
  const ClassCounts totals = sample.totals();
  if (std::min(totals.spam, totals.ham) < 2 || std::max(totals.spam, totals.ham) < count) {
    throw InputError("There are too few messages for " + std::to_string(count) +
                     " folds: " + std::to_string(totals.spam) + " spam and " +
                     std::to_string(totals.ham) + " ham.");
  }
  // The folds are dealt round like cards, first to the class of the first row.
  NumpyRandom random(seed);
  std::array<std::vector<std::uint32_t>, 2> hands;
  const bool first_is_spam = sample.data.is_spam(sample.rows.front());
  std::uint32_t dealt = 0;
  for (const bool is_spam : {first_is_spam, !first_is_spam}) {
    std::vector<std::uint32_t> per_fold(count);
    for (std::uint32_t left = totals.of(is_spam); left > 0; --left) ++per_fold[dealt++ % count];
    auto& hand = hands[is_spam ? 1 : 0];
    for (std::uint32_t fold = 0; fold < count; ++fold)
      hand.resize(hand.size() + per_fold[fold], fold);
    random.shuffle(hand);
  }

  std::vector<Split> folds(count);
  ClassCounts seen;
  for (const Row row : sample.rows) {
    const bool is_spam = sample.data.is_spam(row);
    const std::uint32_t tested_in = hands[is_spam ? 1 : 0][seen.of(is_spam)++];
    for (std::uint32_t fold = 0; fold < count; ++fold) {
      (fold == tested_in ? folds[fold].test : folds[fold].train).push_back(row);
    }
  }
  return folds;
}

std::vector<std::uint8_t> unseen_flags(const Dataset& data, const Split& split) {
  NearCopies trained(data.sketches(), split.train.size());
  trained.add(split.train);
  const std::vector<Id> likes = trained.ones_like(split.test);

  // That may miss one, but an exact copy must be found.
  std::vector<bool> is_trained(data.size());
  for (const Row row : split.train) is_trained[data.text_id(row)] = true;
  std::vector<std::uint8_t> flags(split.test.size());
  for (std::size_t at = 0; at < flags.size(); ++at) {
    flags[at] = likes[at] != kNoId || is_trained[data.text_id(split.test[at])] ? 0 : 1;
  }
  return flags;
}

}  // namespace spamlab
