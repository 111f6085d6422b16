#include "bayes/word_model.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "bayes/radix_sort.hpp"

namespace spamlab {
namespace {

// What a word adds to the log odds of a message that has it, and of one that lacks it.
struct Evidence {
  double present;
  double absent;
};

// A file lists the words in another order than they came, and must give the very same scores.
// Each part is cut to a fixed step, so that adding it rounds nothing.
class OrderFreeSum {
 public:
  void add(double value) {
    const double coarse = std::nearbyint(value * 0x1p26) * 0x1p-26;
    coarse_ += coarse;
    fine_ += std::nearbyint((value - coarse) * 0x1p56) * 0x1p-56;
  }
  double total() const { return coarse_ + fine_; }

 private:
  double coarse_ = 0;
  double fine_ = 0;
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

constexpr std::size_t kLeastTakenBack = 4096;

WordCounts added(WordCounts sum, const WordCounts& more) {
  for (Id word = 0; word < more.by_word.size(); ++word) {
    if (more.by_word[word].empty()) continue;
    const Id same = sum.vocabulary->add_word(more.vocabulary->word(word));
    sum.by_word.resize(sum.vocabulary->size());
    sum.by_word[same] = sum.by_word[same] + more.by_word[word];
  }
  return sum;
}

}  // namespace

WordModel::WordModel(WordCounts counts, ClassCounts totals, const ModelSettings& settings,
                     bool reads_mail)
    : Model(settings, totals), counts_(std::move(counts)), reads_mail_(reads_mail) {
  weigh_words();
}

// A forged file can list a correction that it never counted. Taking that back must not leave a word
// in more messages than there are.
ClassCounts WordModel::count_of(Id word) const {
  const auto [spam, ham] = counts_.by_word[word];
  return {std::min(spam, totals_.spam), std::min(ham, totals_.ham)};
}

void WordModel::weigh_words() {
  if (is_weighed_) return;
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
  OrderFreeSum base;
  weights_.vocabulary = counts_.vocabulary;
  weights_.by_word.resize(counts_.by_word.size());
  for (Id word = 0; word < counts_.by_word.size(); ++word) {
    const auto [present, absent] = evidence_of(count_of(word));
    weights_.by_word[word] = present - absent;
    base.add(absent);
  }
  base_ = base.total();
  is_weighed_ = true;
}

Score WordModel::score(Message message) {
  weigh_words();
  Vocabulary& vocabulary = *counts_.vocabulary;
  const auto words = unseen_weight_ == 0 ? vocabulary.known_words(message.text)
                                         : vocabulary.look_up_words(message.text);
  return {base_ + weights_.sum(words, unseen_weight_)};
}

double WordModel::log_odds_of_row(const Dataset& data, Row row) {
  weigh_words();
  if (data.vocabulary() != counts_.vocabulary) return log_odds(data.message(row));
  return base_ + weights_.sum(data.words(row), unseen_weight_);
}

// A repeated word counts once, so its appearances share its weight.
Explanation WordModel::explain(Message message) {
  WordScanner scanner;
  scanner.scan(message.text);
  Vocabulary own_words;
  std::vector<Id> own_ids;
  std::vector<std::uint32_t> appearances(own_words.add_words(message.text).size());
  for (std::size_t at = 0; at < scanner.size(); ++at) {
    ++appearances[own_ids.emplace_back(own_words.add_word(scanner[at]))];
  }

  Explanation explanation{.log_odds = log_odds(message), .base = base_, .pieces = {}};
  const auto words = counts_.vocabulary->look_up_words(message.text);
  for (std::size_t at = 0; at < scanner.size(); ++at) {
    const double weight = weights_.of(words[own_ids[at]], unseen_weight_);
    explanation.pieces.push_back({scanner.source_of(at), weight / appearances[own_ids[at]]});
  }
  return explanation;
}

std::vector<WordEvidence> WordModel::words() {
  weigh_words();
  std::vector<WordEvidence> words;
  for (Id word = 0; word < counts_.by_word.size(); ++word) {
    const ClassCounts count = count_of(word);
    if (!count.empty())
      words.push_back({std::string(counts_.vocabulary->word(word)), count, weights_.by_word[word]});
  }
  return words;
}

std::vector<WordEvidence> WordModel::words_in(std::string_view text) {
  weigh_words();
  std::vector<WordEvidence> words;
  for (std::string& word : tokenize(text)) {
    const Id id = counts_.vocabulary->look_up_words(word).front();
    const ClassCounts count = id < counts_.by_word.size() ? count_of(id) : ClassCounts{};
    words.push_back({std::move(word), count, weights_.of(id, unseen_weight_)});
  }
  return words;
}

void WordModel::count(Message message, bool is_spam, int change) {
  const auto words = counts_.vocabulary->add_words(message.text);
  counts_.by_word.resize(counts_.vocabulary->size());
  for (const Id word : words) counts_.by_word[word].count(is_spam, change);
  totals_.count(is_spam, change);
  is_weighed_ = false;
  if (change < 0) taken_back_ += words.size();
  if (taken_back_ > counts_.by_word.size() / 2 + kLeastTakenBack) {
    counts_ = added({std::make_shared<Vocabulary>(), {}}, counts_);
    weights_ = {};
    taken_back_ = 0;
  }
}

std::unique_ptr<Model> WordModel::taught(const Sample& more, const Progress& /*progress*/) const {
  return std::make_unique<WordModel>(added(count_words(more), counts_), totals_ + more.totals(),
                                     settings_, reads_mail_ || more.data.has_mail());
}

void WordModel::write(ByteWriter& out) const {
  out.real(settings_.k);
  out.whole(settings_.skips_unseen_words ? 1 : 0);
  out.whole(reads_mail_ ? 1 : 0);
  out.counts(totals_);
  // The order in which the words came would spell out the first messages.
  std::vector<std::uint64_t> sorted;
  for (Id word = 0; word < counts_.by_word.size(); ++word) {
    if (counts_.by_word[word].empty()) continue;
    sorted.push_back(fingerprint(counts_.vocabulary->word(word)) << 32 | word);
  }
  sort_by_high_half(sorted);
  out.whole(sorted.size());
  for (const std::uint64_t entry : sorted) {
    const auto word = static_cast<Id>(entry);
    out.text(counts_.vocabulary->word(word));
    out.counts(count_of(word));
  }
}

std::unique_ptr<Model> WordModel::read(ModelKind kind, ByteReader& in) {
  const ModelSettings settings{kind, in.real(), in.whole(1) == 1};
  const bool reads_mail = in.format > 1 && in.whole(1) == 1;
  const ClassCounts totals = in.counts();
  WordCounts counts{std::make_shared<Vocabulary>(), std::vector<ClassCounts>(in.length())};
  for (Id word = 0; word < counts.by_word.size(); ++word) {
    expect_undamaged(counts.vocabulary->add_word(in.text()) == word);
    counts.by_word[word] = in.counts(totals);
  }
  return std::make_unique<WordModel>(std::move(counts), totals, settings, reads_mail);
}

}  // namespace spamlab
