#include "bayes/words/bernoulli.hpp"

#include <algorithm>

namespace spamlab {
namespace {

// A file lists the words in another order than they came, and must give the very same scores.
// Each part is cut to a fixed step, so that adding it rounds nothing.
class OrderFreeSum {
 public:
  void add(double value, std::uint32_t times) {
    const double coarse = std::nearbyint(value * 0x1p26) * 0x1p-26;
    coarse_ += coarse * times;
    fine_ += std::nearbyint((value - coarse) * 0x1p56) * 0x1p-56 * times;
  }
  double total() const { return coarse_ + fine_; }

 private:
  double coarse_ = 0;
  double fine_ = 0;
};

}  // namespace

void Bernoulli::prepare() {
  const WordProbs& probs = word_probs();
  // 1 - p would lose digits, so each row's chance of absence comes from the messages without it.
  WordCounts without{nullptr, std::vector<ClassCounts>(probs.rows.size())};
  std::vector<std::uint32_t> words(probs.rows.size());
  for (Id word = 0; const Id row : probs.row_of_word) {
    const ClassCounts count = counts().by_word[word++];
    // The vocabulary is shared, so it may hold words that no training message has.
    words[row] += static_cast<std::uint32_t>(!count.empty());
    without.by_word[row] = totals_.without(count);
  }
  const WordProbs absences = word_probabilities(without, totals_.spam, totals_.ham, settings_.k);

  OrderFreeSum spam;
  OrderFreeSum ham;
  present_.assign(probs.rows.size(), {});
  for (Id row = 0; row < probs.rows.size(); ++row) {
    if (words[row] == 0) continue;
    const WordProbability& absent = absences.rows[absences.row_of_word[row]];
    present_[row] = {probs.rows[row].log_spam - absent.log_spam,
                     probs.rows[row].log_non_spam - absent.log_non_spam};
    spam.add(absent.log_spam, words[row]);
    ham.add(absent.log_non_spam, words[row]);
  }
  all_absent_ = {spam.total(), ham.total()};
}

Bernoulli::Logs Bernoulli::base() {
  word_probs();
  return all_absent_;
}

Bernoulli::Logs Bernoulli::logs_of(Id word) {
  const std::vector<Id>& rows = word_probs().row_of_word;
  return word < rows.size() ? present_[rows[word]] : Logs{};
}

double Bernoulli::log_odds_of(std::span<const Id> words) {
  const std::span<const Id> rows = word_probs().row_of_word;
  double log_odds = 0;
  for (const Id word : words) {
    if (word < rows.size()) log_odds += present_[rows[word]].spam - present_[rows[word]].ham;
  }
  return (all_absent_.spam - all_absent_.ham) + log_odds;
}

}  // namespace spamlab
