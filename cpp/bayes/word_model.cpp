#include "bayes/word_model.hpp"

#include <array>
#include <optional>
#include <utility>

namespace spamlab {
namespace {

// What a word adds to the log odds of a message that has it, and of one that lacks it.
struct Evidence {
  double present;
  double absent;
};

// Most words share a few small counts, so each of those is weighed once.
template <class Weigh>
auto remembering_small_counts(Weigh weigh) {
  constexpr std::size_t kSmall = 16;
  using Answers = std::array<std::optional<Evidence>, kSmall * kSmall>;
  return [weigh, answers = Answers{}](ClassCounts count) mutable {
    if ((count.spam | count.ham) >= kSmall) return weigh(count);
    auto& answer = answers[count.spam * kSmall + count.ham];
    if (!answer) answer = weigh(count);
    return *answer;
  };
}

}  // namespace

WordModel::WordModel(WordCounts counts, ClassCounts totals, const ModelSettings& settings)
    : settings_(settings), counts_(std::move(counts)), totals_(totals) {
  weigh_words();
}

void WordModel::weigh_words() {
  const Smoothing smoothed(totals_.spam, totals_.ham, settings_.k);
  const bool counts_absence = settings_.kind == ModelKind::kBernoulli;
  const bool skips_unseen = counts_absence || settings_.skips_unseen_words;
  unseen_weight_ = skips_unseen ? 0 : smoothed.unseen_word().log_odds();

  auto evidence_of = remembering_small_counts([&](ClassCounts count) -> Evidence {
    // The vocabulary is shared, so it may hold words that no training message has.
    if (count.empty()) return {unseen_weight_, 0};
    const ClassCounts without{totals_.spam - count.spam, totals_.ham - count.ham};
    return {smoothed(count).log_odds(), counts_absence ? smoothed(without).log_odds() : 0};
  });

  // The base has every word absent, so a word that is present first takes its absence back.
  base_ = 0;
  weights_.vocabulary = counts_.vocabulary;
  weights_.by_word.resize(counts_.by_word.size());
  for (Id word = 0; word < counts_.by_word.size(); ++word) {
    const auto [present, absent] = evidence_of(counts_.by_word[word]);
    weights_.by_word[word] = present - absent;
    base_ += absent;
  }
}

double WordModel::log_odds(Message message) {
  return base_ + weights_.sum(counts_.vocabulary->look_up_words(message.text), unseen_weight_);
}

double WordModel::log_odds_of_row(const Dataset& data, Row row) {
  if (data.vocabulary() != counts_.vocabulary) return log_odds(data.message(row));
  return base_ + weights_.sum(data.words(row), unseen_weight_);
}

}  // namespace spamlab
