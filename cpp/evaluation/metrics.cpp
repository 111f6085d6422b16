#include "evaluation/metrics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bayes/errors.hpp"

namespace spamlab {
namespace {

double ratio(double part, double whole) {
  return whole == 0 ? 0 : part / whole;
}

Scores class_scores(std::uint32_t right, std::uint32_t missed, std::uint32_t wrongly_claimed) {
  const std::uint32_t support = right + missed;
  const double claimed = right + wrongly_claimed;
  return {ratio(right, claimed), ratio(right, support), ratio(2.0 * right, support + claimed),
          support};
}

Scores average(const Scores& ham, double ham_weight, const Scores& spam, double spam_weight) {
  const auto mean = [&](double Scores::* score) {
    return ratio(ham.*score * ham_weight + spam.*score * spam_weight, ham_weight + spam_weight);
  };
  return {mean(&Scores::precision), mean(&Scores::recall), mean(&Scores::f1),
          ham.support + spam.support};
}

double matthews(double passed, double blocked, double missed, double caught) {
  const double actual = (passed + blocked) * (missed + caught);
  const double predicted = (passed + missed) * (blocked + caught);
  return ratio(passed * caught - blocked * missed, std::sqrt(actual * predicted));
}

}  // namespace

Confusion confusion_matrix(Labels actual, Labels predicted) {
  if (actual.size() != predicted.size()) {
    throw InputError("There must be one prediction for each label.");
  }
  Confusion confusion;
  for (std::size_t at = 0; at < actual.size(); ++at) {
    if (actual[at] != 0) {
      ++(predicted[at] != 0 ? confusion.spam_caught : confusion.spam_missed);
    } else {
      ++(predicted[at] != 0 ? confusion.ham_blocked : confusion.ham_passed);
    }
  }
  return confusion;
}

Metrics measure(const Confusion& confusion) {
  if (confusion.total() == 0) throw InputError("There are no predictions to report on.");
  const auto [passed, blocked, missed, caught] = confusion;
  const bool has_ham = passed + confusion.errors() > 0;
  const bool has_spam = caught + confusion.errors() > 0;
  const Scores ham = class_scores(passed, blocked, missed);
  const Scores spam = class_scores(caught, missed, blocked);
  return {.confusion = confusion,
          .has_ham = has_ham,
          .has_spam = has_spam,
          .ham = ham,
          .spam = spam,
          .macro = average(ham, has_ham ? 1 : 0, spam, has_spam ? 1 : 0),
          .weighted = average(ham, ham.support, spam, spam.support),
          .accuracy = ratio(passed + caught, confusion.total()),
          .mcc = matthews(passed, blocked, missed, caught)};
}

Spread spread_of(std::span<const double> values) {
  if (values.empty()) return {};
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, std::sqrt(squares / count), std::ranges::min(values), std::ranges::max(values)};
}

std::array<double, 2> likely_range(double hits, double misses) {
  constexpr double kDeviations = 1.959964;
  constexpr double kSquare = kDeviations * kDeviations;
  const double total = hits + misses;
  const double middle = (hits + kSquare / 2) / (total + kSquare);
  const double reach = kDeviations * std::sqrt(hits * misses / std::max(total, 1.0) + kSquare / 4) /
                       (total + kSquare);
  return {std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

}  // namespace spamlab
