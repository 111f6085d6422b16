#include "bayes/words/word_model.hpp"

#include <utility>

#include "bayes/radix_sort.hpp"
#include "bayes/smoothing.hpp"
#include "bayes/words/bernoulli.hpp"
#include "bayes/words/textbook.hpp"

namespace spamlab {
namespace {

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

std::unique_ptr<Model> WordModel::of(WordCounts counts, ClassCounts totals,
                                     const ModelSettings& settings, bool reads_mail) {
  check_smoothing(totals.spam, totals.ham, settings.k);
  if (settings.kind == ModelKind::kTextbook)
    return std::make_unique<Textbook>(std::move(counts), totals, settings, reads_mail);
  return std::make_unique<Bernoulli>(std::move(counts), totals, settings, reads_mail);
}

WordModel::WordModel(WordCounts counts, ClassCounts totals, const ModelSettings& settings,
                     bool reads_mail)
    : Model(settings, totals), counts_(std::move(counts)), reads_mail_(reads_mail) {}

const WordProbs& WordModel::work_out_probs() {
  const WordProbs& probs =
      word_probs_.emplace(word_probabilities(counts_, totals_.spam, totals_.ham, settings_.k));
  try {
    prepare();
  } catch (...) {
    word_probs_.reset();
    throw;
  }
  return probs;
}

WordProbability WordModel::unseen() const {
  return unseen_word(totals_.spam, totals_.ham, settings_.k);
}

bool WordModel::is_counted(Id word) const {
  const bool counts_unseen =
      settings_.kind == ModelKind::kTextbook && !settings_.skips_unseen_words;
  return counts_unseen || !counts_.of(word).empty();
}

double WordModel::log_odds_of(Id word) {
  const auto [spam, ham] = logs_of(word);
  return spam - ham;
}

double WordModel::probability_of_row(const Dataset& data, Row row) {
  if (data.vocabulary() != counts_.vocabulary) return score(data.message(row)).probability;
  return probability({counts_.vocabulary, data.words(row)});
}

// A repeated word counts once, so its appearances share its log odds.
Explanation WordModel::explain(Message message) {
  WordScanner scanner;
  scanner.scan(message.text);
  Vocabulary own_words;
  std::vector<Id> own_ids;
  std::vector<std::uint32_t> appearances(own_words.add_words(message.text).size());
  for (std::size_t at = 0; at < scanner.size(); ++at) {
    ++appearances[own_ids.emplace_back(own_words.add_word(scanner[at]))];
  }

  const double start = base().spam - base().ham;
  Explanation explanation{.log_odds = start, .base = start, .pieces = {}};
  std::vector<double> shares;
  for (const Id word : tokenize(message.text, counts_.vocabulary)) {
    explanation.log_odds += shares.emplace_back(log_odds_of(word));
  }
  for (std::size_t at = 0; at < scanner.size(); ++at) {
    explanation.pieces.push_back(
        {scanner.source_of(at), shares[own_ids[at]] / appearances[own_ids[at]]});
  }
  return explanation;
}

Trace WordModel::trace(std::string_view text) {
  Trace trace{{}, base().spam, base().ham};
  const WordSet words = tokenize(text, counts_.vocabulary);
  for (const Id word : words) {
    trace.words.push_back({std::string(words.spelling(word)), counts_.of(word),
                           word_probs().of(word, unseen()), is_counted(word)});
    const auto [spam, ham] = logs_of(word);
    trace.log_p_spam += spam;
    trace.log_p_ham += ham;
  }
  return trace;
}

std::vector<WordEvidence> WordModel::words() {
  std::vector<WordEvidence> words;
  for (Id word = 0; word < counts_.by_word.size(); ++word) {
    if (counts_.of(word).empty()) continue;
    words.push_back(
        {std::string(counts_.vocabulary->word(word)), counts_.of(word), log_odds_of(word)});
  }
  return words;
}

std::vector<WordEvidence> WordModel::words_in(std::string_view text) {
  std::vector<WordEvidence> evidence;
  const WordSet words = tokenize(text, counts_.vocabulary);
  for (const Id word : words) {
    evidence.push_back({std::string(words.spelling(word)), counts_.of(word), log_odds_of(word)});
  }
  return evidence;
}

void WordModel::count(Message message, bool is_spam, int change) {
  const auto words = counts_.vocabulary->add_words(message.text);
  counts_.by_word.resize(counts_.vocabulary->size());
  for (const Id word : words) counts_.by_word[word].count(is_spam, change);
  totals_.count(is_spam, change);
  word_probs_.reset();
  if (change < 0) taken_back_ += words.size();
  if (taken_back_ > counts_.by_word.size() / 2 + kLeastTakenBack) {
    counts_ = added({std::make_shared<Vocabulary>(), {}}, counts_);
    taken_back_ = 0;
  }
}

std::unique_ptr<Model> WordModel::taught(const Sample& more, const Progress& /*progress*/) const {
  return of(added(count_words(more), counts_), totals_ + more.totals(), settings_,
            reads_mail_ || more.data.has_mail());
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
    // No word is in more messages than there are, whatever a forged file has taken back.
    out.counts(totals_.without(totals_.without(counts_.of(word))));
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
  return of(std::move(counts), totals, settings, reads_mail);
}

}  // namespace spamlab
