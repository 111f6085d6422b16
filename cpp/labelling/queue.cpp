#include "labelling/queue.hpp"

#include <algorithm>
#include <cmath>

#include "bayes/radix_sort.hpp"
#include "evaluation/numpy_random.hpp"

namespace spamlab {
namespace {

constexpr std::size_t kRandomEvery = 6;
// What can be scored between two keys. A message costs at least as much as this many bytes.
constexpr std::size_t kMostScoredBytes = 250'000;
constexpr std::size_t kLeastBytes = 100;
constexpr std::size_t kKeptShare = 4;

constexpr std::size_t kMostGuessedBytes = 5'000'000;
constexpr double kSureLogOdds = 1;
constexpr std::uint32_t kLeastGuessed = 30;

// Labelling has settled when this many labels changed at most this share of the verdicts.
constexpr std::size_t kLatestLabels = 20;
constexpr double kSettledShare = 0.01;
constexpr std::uint32_t kLeastOfEachClass = 10;

ClassCounts totals_of(std::span<const Answer> answers) {
  ClassCounts totals;
  for (const Answer& answer : answers) {
    if (answer.is_spam) ++totals.of(*answer.is_spam);
  }
  return totals;
}

}  // namespace

Queue::Queue(const Dataset& messages, std::shared_ptr<Model> base)
    : messages_(messages), base_(std::move(base)), shuffled_(messages.all_rows()) {
  NumpyRandom(0).shuffle(shuffled_);
}

std::shared_ptr<Model> Queue::answers_on(const std::shared_ptr<Model>& base,
                                         std::span<const Answer> answers) const {
  if (!totals_of(answers).has_both()) return base;
  Dataset labelled;
  for (const auto& [question, is_spam] : answers) {
    if (is_spam) labelled.add(messages_.message(question.row), *is_spam);
  }
  return train_model({labelled, labelled.all_rows()}, {.base = base});
}

// A few labels leave most of the user's words unknown. So the messages that nobody labelled, where
// their verdicts are sure, train a closer base, and the answers go on top of that.
std::shared_ptr<Model> Queue::model(std::span<const Answer> answers) const {
  auto quick = answers_on(base_, answers);
  if (quick == base_) return base_;
  const auto is_asked = asked_flags(answers);
  Dataset guessed;
  for (const Row row : first_that_fit(shuffled_, kMostGuessedBytes)) {
    const double log_odds = quick->log_odds(messages_.message(row));
    if (is_asked[row] == 0 && std::abs(log_odds) > kSureLogOdds)
      guessed.add(messages_.message(row), log_odds > 0);
  }
  const Rows rows = guessed.all_rows();
  const auto [spam, ham] = Sample{guessed, rows}.totals();
  if (std::min(spam, ham) < kLeastGuessed) return quick;
  return answers_on(train_model({guessed, rows}, {}), answers);
}

std::vector<std::uint8_t> Queue::asked_flags(std::span<const Answer> answers) const {
  std::vector<std::uint8_t> is_asked(messages_.size());
  for (const Answer& answer : answers) is_asked[answer.question.row] = 1;
  return is_asked;
}

Rows Queue::first_that_fit(std::span<const Row> rows, std::size_t most_bytes) const {
  std::size_t count = 0;
  for (std::size_t bytes = 0; count < rows.size() && bytes < most_bytes; ++count) {
    const auto [text, headers, alternatives] = messages_.message(rows[count]);
    bytes += std::max(kLeastBytes, text.size() + headers.size() + alternatives.size());
  }
  return {std::from_range, rows.first(count)};
}

// A near-copy of an answered message has nothing new to teach.
Rows Queue::candidates(std::span<const Answer> answers, std::span<const std::uint8_t> is_asked) {
  NearCopies answered(messages_.sketches(), 4 * answers.size());
  Rows answered_rows;
  for (const Answer& answer : answers) answered_rows.push_back(answer.question.row);
  answered.add(answered_rows);
  const auto is_new = [&](Row row) {
    return is_asked[row] == 0 && answered.one_like(row) == kNoId;
  };

  Rows rows = least_sure_;
  std::erase_if(rows, std::not_fn(is_new));
  std::vector<bool> is_taken(messages_.size());
  for (const Row row : rows) is_taken[row] = true;
  const std::size_t kept = rows.size();
  std::vector<std::size_t> turns;
  for (std::size_t step = 1;
       step <= shuffled_.size() && rows.size() < kMostScoredBytes / kLeastBytes; ++step) {
    const std::size_t turn = (turn_ + step) % shuffled_.size();
    if (is_taken[shuffled_[turn]] || !is_new(shuffled_[turn])) continue;
    rows.push_back(shuffled_[turn]);
    turns.push_back(turn);
  }
  rows = first_that_fit(rows, kMostScoredBytes);
  if (rows.size() > kept) turn_ = turns[rows.size() - kept - 1];
  return rows;
}

std::optional<Question> Queue::next(std::span<const Answer> answers) {
  const auto is_asked = asked_flags(answers);
  const auto drawn = std::ranges::find(shuffled_, 0, [&](Row row) { return is_asked[row]; });
  if (drawn == shuffled_.end()) return std::nullopt;
  const auto current = answers_on(base_, answers);
  const auto log_odds_of = [&](Row row) { return current->log_odds(messages_.message(row)); };

  const bool is_random = answers.size() % kRandomEvery == kRandomEvery - 1;
  const Rows rows = is_random ? Rows() : candidates(answers, is_asked);
  if (rows.empty()) return Question{*drawn, log_odds_of(*drawn) > 0, is_random};

  // While a class has no label, the search moves further its way with each answer.
  const ClassCounts totals = totals_of(answers);
  const double aim = totals.has_both() ? 0 : 0.5 * (0.0 + totals.ham - totals.spam);
  std::vector<std::uint64_t> ranked;
  for (const Row row : rows) {
    const Score score = current->score(messages_.message(row));
    // An unfamiliar text scores 0 for want of evidence, and would otherwise always come first.
    const double doubt = std::abs(score.log_odds - aim) + (score.is_unfamiliar ? 0.1 : 0);
    ranked.push_back(keyed(static_cast<float>(doubt), row));
  }
  sort_by_high_half(ranked);
  least_sure_.assign(ranked.begin(),
                     ranked.begin() + static_cast<std::ptrdiff_t>(ranked.size() / kKeptShare));
  const auto row = static_cast<Row>(ranked.front());
  return Question{row, log_odds_of(row) > 0, false};
}

QueueProgress Queue::progress(std::span<const Answer> answers) const {
  QueueProgress progress;
  for (const auto& [question, is_spam] : answers) {
    if (!question.is_random || !is_spam) continue;
    ++progress.checked;
    if (question.is_guessed_spam == *is_spam) ++progress.right;
  }

  std::span<const Answer> earlier = answers;
  for (std::size_t left = kLatestLabels; left > 0 && !earlier.empty();) {
    if (earlier.back().is_spam) --left;
    earlier = earlier.first(earlier.size() - 1);
  }
  const ClassCounts totals = totals_of(earlier);
  if (std::min(totals.spam, totals.ham) < kLeastOfEachClass) return progress;
  const auto before = answers_on(base_, earlier);
  const auto now = answers_on(base_, answers);
  const Rows rows = first_that_fit(shuffled_, kMostScoredBytes);
  const auto changed = std::ranges::count_if(rows, [&](Row row) {
    return (before->log_odds(messages_.message(row)) > 0) !=
           (now->log_odds(messages_.message(row)) > 0);
  });
  progress.has_settled =
      static_cast<double>(changed) <= kSettledShare * static_cast<double>(rows.size());
  return progress;
}

}  // namespace spamlab
