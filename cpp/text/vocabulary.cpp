#include "text/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace spamlab {
namespace {

constexpr std::size_t kKeyLength = sizeof(WordKey);
constexpr std::size_t kMostStrangers = 4096;
// No letter has its top bit set, so these never stand for a short word.
constexpr std::uint64_t kLongWord = 1ULL << 63;
constexpr std::uint64_t kLongStranger = kLongWord + 1;
constexpr WordKey kAbsent{0, kLongWord + 2};

// Sixteen bytes that end `n` before the middle are a mask for the first `n`.
constexpr auto kMasks = [] {
  std::array<char, 2 * kKeyLength> bytes{};
  std::fill_n(bytes.begin(), kKeyLength, -1);
  return bytes;
}();

WordKey key_of_start(std::string_view word) {
  const char* const mask = &kMasks[kKeyLength - std::min(word.size(), kKeyLength)];
  return {load_eight_bytes(word.data()) & load_eight_bytes(mask),
          load_eight_bytes(word.data() + 8) & load_eight_bytes(mask + 8)};
}

}  // namespace

WordKey Vocabulary::LongWords::key_of(std::string_view word, bool adds) {
  // Should two words have one hash, the second moves on to the next number.
  for (std::uint64_t hash = fingerprint(word);; ++hash) {
    const Id id = adds ? hashes_.add(hash) : hashes_.find(hash);
    if (id == kNoId) return kAbsent;
    if (id == words_.size()) words_.emplace_back(letters_.keep(word));
    if (words_[id] == word) return {id, kLongWord};
  }
}

std::string_view Vocabulary::word(Id id) const {
  const WordKey& key = id < size() ? index_.key(id) : strangers_.key(id - size());
  if (key.high == kLongStranger) return long_strangers_.word(key);
  if (key.high == kLongWord) return long_words_.word(key);
  const std::string_view padded(reinterpret_cast<const char*>(&key), kKeyLength);
  return padded.substr(0, padded.find('\0'));
}

std::span<const WordKey> Vocabulary::keys_of_runs(bool adds, std::size_t kept) {
  const WordScanner::Words words = scanner_.words();
  const std::size_t count = scanner_.size();
  if (keys_.size() < kept + count) {
    keys_.resize(2 * (kept + count));
    ids_.resize(keys_.size());
  }
  WordKey* const keys = keys_.data() + kept;
  // With no call in this loop, everything it needs stays in registers.
  std::size_t longest = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const std::string_view word = words[at];
    keys[at] = key_of_start(word);
    longest = std::max(longest, word.size());
  }
  for (std::size_t at = 0; longest > kKeyLength && at < count; ++at) {
    if (words[at].size() > kKeyLength) keys[at] = long_words_.key_of(words[at], adds);
  }
  return {keys_.data(), kept + count};
}

std::span<const Id> Vocabulary::distinct(std::size_t count, std::size_t id_limit) {
  distinct_.start(id_limit);
  return {ids_.data(), distinct_.copy({ids_.data(), count}, ids_.data())};
}

std::span<const Id> Vocabulary::add_words(std::string_view message) {
  const auto keys = scan(message, true);
  index_.add_all(keys, ids_.data());
  return distinct(keys.size(), size());
}

void Vocabulary::add_words(std::span<const Message> messages, Arena<Id>& store,
                           std::vector<std::span<const Id>>& words) {
  constexpr std::size_t kWordsAtOnce = 1024;
  std::vector<std::size_t> ends;
  while (!messages.empty()) {
    std::span<const WordKey> keys;
    for (ends.clear(); keys.size() < kWordsAtOnce && !messages.empty();
         messages = messages.subspan(1)) {
      keys = scan(messages.front().text, true, keys.size());
      ends.push_back(keys.size());
    }
    index_.add_all(keys, ids_.data());

    std::size_t kept = 0;
    for (std::size_t begin = 0; std::size_t& end : ends) {
      distinct_.start(size());
      kept += distinct_.copy({ids_.data() + begin, end - begin}, ids_.data() + kept);
      begin = std::exchange(end, kept);
    }
    const std::span<const Id> copy = store.keep({ids_.data(), kept});
    for (std::size_t begin = 0; const std::size_t end : ends) {
      words.push_back(copy.subspan(begin, end - begin));
      begin = end;
    }
  }
}

std::span<const Id> Vocabulary::known_words(std::string_view message) {
  const auto keys = scan(message, false);
  index_.find_all(keys, ids_.data());
  return distinct(keys.size(), size());
}

std::span<const Id> Vocabulary::distinct_runs() {
  if (strangers_.size() > kMostStrangers) {
    strangers_ = {};
    long_strangers_ = {};
  }
  const auto keys = keys_of_runs(false);
  index_.find_all(keys, ids_.data());
  for (std::size_t at = 0; at < keys.size(); ++at) {
    if (ids_[at] != kNoId) continue;
    WordKey key = keys[at];
    if (key == kAbsent) key = {long_strangers_.key_of(scanner_[at], true).low, kLongStranger};
    ids_[at] = size() + strangers_.add(key);
  }
  return distinct(keys.size(), size() + strangers_.size());
}

Id Vocabulary::add_word(std::string_view word) {
  const auto keys = scan(word, true);
  return keys.size() == 1 && scanner_[0] == word ? index_.add(keys[0]) : kNoId;
}

}  // namespace spamlab
