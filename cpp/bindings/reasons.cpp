#include <ranges>

#include "bayes/filter.hpp"
#include "bayes/strongest_words.hpp"
#include "bayes/words/word_model.hpp"
#include "bindings/batch.hpp"
#include "bindings/expose.hpp"
#include "bindings/word_list.hpp"

namespace spamlab::bindings {
namespace {

// Turns rising offsets in UTF-8 into JavaScript's string indices.
class Utf16Counter {
 public:
  explicit Utf16Counter(std::string_view utf8) : utf8_(utf8) {}

  double index_at(std::size_t offset) {
    for (; at_ < offset; ++at_) {
      const auto byte = static_cast<unsigned char>(utf8_[at_]);
      const bool starts_character = !continues_character(utf8_[at_]);
      const bool needs_surrogates = byte >= 0xF0;
      units_ += static_cast<int>(starts_character) + static_cast<int>(needs_surrogates);
    }
    return units_;
  }

 private:
  std::string_view utf8_;
  std::size_t at_ = 0;
  int units_ = 0;
};

// The log odds, the base, and 1 if a passage decided. Then four numbers for that passage and for
// each piece: start, end, share and field.
Float64Array explain(const Filter& filter, const Batch& batch) {
  const Message message = batch[0];
  const auto [log_odds, base, pieces, passage] = filter.model->explain(message);
  std::vector<double> numbers{log_odds, base, passage ? 1.0 : 0.0};
  const auto add = [&](std::span<const Piece> some) {
    std::array counters{Utf16Counter(message.text), Utf16Counter(message.headers),
                        Utf16Counter(message.alternatives)};
    for (const auto [bytes, share, field] : some) {
      Utf16Counter& counter = counters[std::to_underlying(field)];
      numbers.insert(numbers.end(), {counter.index_at(bytes.begin), counter.index_at(bytes.end),
                                     share, static_cast<double>(field)});
    }
  };
  if (passage) add({&*passage, 1});
  add(pieces);
  return to_js(numbers);
}

// Three numbers a word: spam count, ham count and log odds.
WordList packed(const std::vector<WordEvidence>& words) {
  WordListBuilder list;
  for (const auto& [word, count, log_odds] : words) {
    list.add(word, {static_cast<double>(count.spam), static_cast<double>(count.ham), log_odds});
  }
  return list.finish();
}

std::vector<WordEvidence> unpacked(const WordList& list) {
  const auto numbers = from_js(list.numbers);
  std::vector<WordEvidence> words;
  for (const auto word : std::views::split(list.words, ' ')) {
    const auto number = [&](std::size_t at) { return numbers.at(3 * words.size() + at); };
    const ClassCounts count{static_cast<std::uint32_t>(number(0)),
                            static_cast<std::uint32_t>(number(1))};
    words.push_back({{word.begin(), word.end()}, count, number(2)});
  }
  return words;
}

WordList all_words(const Filter& filter) {
  return packed(filter.model->words());
}

// The `count` commonest and any that tie with the last of them, in the model's own order.
WordList common_words(const Filter& filter, std::uint32_t count) {
  std::vector<WordEvidence> words = filter.model->words();
  if (count == 0 || words.size() <= count) return packed(words);
  const auto total = [](const WordEvidence& word) { return word.count.spam + word.count.ham; };
  std::vector<std::uint32_t> totals;
  totals.reserve(words.size());
  for (const WordEvidence& word : words) totals.push_back(total(word));
  const auto least = totals.end() - static_cast<std::ptrdiff_t>(count);
  std::ranges::nth_element(totals, least);
  std::erase_if(words, [&](const WordEvidence& word) { return total(word) < *least; });
  return packed(words);
}

WordList words_in(const Filter& filter, const Batch& batch) {
  return packed(filter.model->words_in(batch[0].text));
}

WordList strongest(const Filter& filter, bool of_spam, std::uint32_t most) {
  return packed(strongest_words(filter.model->words(), of_spam, most));
}

WordList strongest_among(const WordList& list, bool of_spam, std::uint32_t most) {
  return packed(strongest_words(unpacked(list), of_spam, most));
}

// The log sums, the probability, the verdict and whether it is a correction. Then five numbers a
// word: its two counts, its two probabilities, and whether it is counted.
WordList trace(const Filter& filter, const Batch& batch) {
  auto* const model = dynamic_cast<WordModel*>(filter.model.get());
  if (model == nullptr) throw SettingError("Only textbook and bernoulli can be traced.");
  const Message message = batch[0];
  const auto [words, log_p_spam, log_p_ham] = model->trace(message.text);
  const Classification result = filter.classify(message);
  WordListBuilder list;
  list.add("", {log_p_spam, log_p_ham, result.probability, static_cast<double>(result.verdict),
                result.is_corrected ? 1.0 : 0.0});
  for (const auto& [word, count, chance, is_counted] : words) {
    list.add(word, {static_cast<double>(count.spam), static_cast<double>(count.ham), chance.spam,
                    chance.non_spam, is_counted ? 1.0 : 0.0});
  }
  return list.finish();
}

}  // namespace

EMSCRIPTEN_BINDINGS(reasons) {
  expose<explain>("explain(filter, batch)");
  expose<all_words>("words(filter)");
  expose<common_words>("commonWords(filter, count)");
  expose<words_in>("wordsIn(filter, batch)");
  expose<strongest>("strongestWords(filter, ofSpam, most)");
  expose<strongest_among>("strongestAmong(words, ofSpam, most)");
  expose<trace>("trace(filter, batch)");
}

}  // namespace spamlab::bindings
