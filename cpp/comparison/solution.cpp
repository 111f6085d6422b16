#include "comparison/solution.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace spamlab::comparison {
namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

// The range of p_spam / (p_spam + p_ham) without logs. The last bits of a product that is about to
// vanish depend on the order of its factors, and a Python set has no fixed order.
std::array<double, 2> ratio_of_products(double log_spam, double log_ham) {
  constexpr double kLogOfNothing = -747;
  constexpr double kSlack = 2 * std::numeric_limits<double>::denorm_min();
  if (std::max(log_spam, log_ham) < kLogOfNothing) return {kNan, kNan};
  const double spam = std::exp(log_spam);
  const double ham = std::exp(log_ham);
  const double least = std::max(spam - kSlack, 0.0);
  return {least / (least + ham + kSlack),
          (spam + kSlack) / (spam + kSlack + std::max(ham - kSlack, 0.0))};
}

double verdict_of(double least, double most, double threshold, bool tie_is_spam, bool has_words) {
  // Words that cancel out leave noise of either sign.
  const double noise = has_words ? 1e-13 : 0;
  if (least - noise > threshold) return 1;
  if (std::isnan(most) || most + noise < threshold) return 0;
  return has_words ? kNan : static_cast<double>(tie_is_spam);
}

}  // namespace

Solution::Solution(std::vector<std::uint32_t> words, std::vector<std::uint32_t> starts,
                   std::vector<std::uint8_t> spam_flags)
    : words_(std::move(words)), starts_(std::move(starts)), spam_flags_(std::move(spam_flags)) {
  std::uint32_t size = 0;
  for (const std::uint32_t word : words_) size = std::max(size, word + 1);
  counts_.resize(size);
  is_found_.resize(size);
}

Solution::Numbers Solution::words_of(std::uint32_t row, bool keeps_repeats) {
  found_.clear();
  for (std::uint32_t at = starts_.at(row); at < starts_.at(row + 1); ++at) {
    const std::uint32_t word = words_.at(at);
    if (keeps_repeats || is_found_[word] == 0) found_.push_back(word);
    is_found_[word] = 1;
  }
  for (const std::uint32_t word : found_) is_found_[word] = 0;
  return found_;
}

std::uint32_t Solution::train(std::uint32_t departures, Numbers rows) {
  departures_ = departures;
  std::ranges::fill(counts_, ClassCounts{});
  totals_ = {};
  std::uint32_t seen = 0;
  const std::size_t size = has(kTrainsOnAll) ? spam_flags_.size() : rows.size();
  for (std::uint32_t at = 0; at < size; ++at) {
    const std::uint32_t row = has(kTrainsOnAll) ? at : rows[at];
    const bool label = is_spam(row);
    ++totals_.of(label);
    for (const std::uint32_t word : words_of(row, has(kRepeatsInCounts))) {
      if (counts_[word].empty()) ++seen;
      ++counts_[word].of(label);
    }
  }
  if (has(kTotalsOfAll)) {
    totals_ = {};
    for (std::uint32_t row = 0; row < spam_flags_.size(); ++row) ++totals_.of(is_spam(row));
  }
  if (has(kTotalsSwapped)) std::swap(totals_.spam, totals_.ham);
  return seen;
}

Solution::Pair Solution::smoothed(ClassCounts count, double k) const {
  const double added = has(kOneK) ? k : 2 * k;
  return {(count.spam + k) / (totals_.spam + added), (count.ham + k) / (totals_.ham + added)};
}

std::vector<double> Solution::counts(Numbers words) const {
  std::vector<double> numbers;
  for (const std::uint32_t word : words) {
    for (const bool label : {true, false}) numbers.push_back(counts_.at(word).of(label));
  }
  return numbers;
}

std::vector<double> Solution::word_probs(Numbers words, double k) const {
  std::vector<double> numbers;
  for (const std::uint32_t word : words) {
    for (const double probability : smoothed(counts_.at(word), k)) numbers.push_back(probability);
  }
  return numbers;
}

Solution::Pair Solution::logs_without_words(double k) const {
  Pair logs{};
  if (has(kPrior)) {
    const double total = totals_.total();
    logs = {std::log(totals_.spam / total), std::log(totals_.ham / total)};
  }
  if (!has(kAbsentWords)) return logs;
  for (const ClassCounts count : counts_) {
    if (count.empty()) continue;
    const Pair chances = smoothed(count, k);
    for (const int side : {0, 1}) logs[side] += std::log(1 - chances[side]);
  }
  return logs;
}

std::vector<double> Solution::predictions(Numbers rows, double k, double threshold) {
  const bool skips_unseen = has(kUnseenWords) != has(kAbsentWords);
  const Pair start = logs_without_words(k);
  std::vector<double> numbers;
  for (const std::uint32_t row : rows) {
    Pair logs = start;
    for (const std::uint32_t word : words_of(row, has(kRepeatsInScores))) {
      const bool is_seen = !counts_[word].empty();
      if (!is_seen && skips_unseen) continue;
      // The start took every known word to be absent.
      const bool was_absent = is_seen && has(kAbsentWords);
      const Pair p = smoothed(counts_[word], k);
      for (const int side : {0, 1})
        logs[side] += std::log(p[side] / (was_absent ? 1 - p[side] : 1));
    }
    const double exact = 1 / (1 + std::exp(logs[1] - logs[0]));
    const auto [least, most] =
        has(kUnderflow) ? ratio_of_products(logs[0], logs[1]) : Pair{exact, exact};
    const double verdict = verdict_of(least, most, has(kUsualThreshold) ? 0.5 : threshold,
                                      has(kTieIsSpam), logs != Pair{});
    for (const double number : {least, most, verdict}) numbers.push_back(number);
  }
  return numbers;
}

}  // namespace spamlab::comparison
