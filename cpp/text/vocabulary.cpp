#include "text/vocabulary.hpp"

namespace spamlab {
namespace {

// Unknown words are kept only to spot repeats within a message.
constexpr std::size_t kMostStrangers = 4096;

auto spelled_like(const Word& word, const std::vector<std::string_view>& words) {
  return [&](Id id) { return word.key_is_exact() || words[id] == word.letters; };
}

}  // namespace

inline Id Vocabulary::Table::find(const Word& word) const {
  return index.find(word.key, spelled_like(word, words));
}

[[gnu::always_inline]] inline Id Vocabulary::Table::add(const Word& word) {
  const Id id = index.add(word.key, spelled_like(word, words));
  if (id == words.size()) words.emplace_back(letters.keep(word.letters));
  return id;
}

std::span<Id> Vocabulary::scan(std::string_view message) {
  scanner_.scan(message);
  if (ids_.size() < scanner_.size()) ids_.resize(scanner_.size());
  return std::span(ids_).first(scanner_.size());
}

std::span<const Id> Vocabulary::add_words(std::string_view message) {
  const std::span<Id> ids = scan(message);
  for (std::size_t at = 0; at < ids.size(); ++at) ids[at] = known_.add(scanner_[at]);
  return ids.first(distinct_.copy(ids, ids.data(), size()));
}

std::span<const Id> Vocabulary::look_up_words(std::string_view message) {
  if (strangers_.words.size() > kMostStrangers) strangers_ = {};
  const std::span<Id> ids = scan(message);
  for (std::size_t at = 0; at < ids.size(); ++at) {
    const Word word = scanner_[at];
    const Id id = known_.find(word);
    ids[at] = id != kNoId ? id : static_cast<Id>(size() + strangers_.add(word));
  }
  return ids.first(distinct_.copy(ids, ids.data(), size() + strangers_.words.size()));
}

Id Vocabulary::add_word(std::string_view word) {
  scanner_.scan(word);
  return scanner_.size() == 1 && scanner_[0].letters == word ? known_.add(scanner_[0]) : kNoId;
}

}  // namespace spamlab
