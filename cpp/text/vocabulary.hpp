#pragma once

#include <bit>
#include <span>
#include <string_view>
#include <vector>

#include "text/arena.hpp"
#include "text/distinct_ids.hpp"
#include "text/key_index.hpp"
#include "text/word_scanner.hpp"

namespace spamlab {

// A word of up to 16 letters is its own key, padded with zeros.
struct WordKey {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  bool operator==(const WordKey& other) const {
    return ((low ^ other.low) | (high ^ other.high)) == 0;
  }
  friend std::uint64_t spread_bits(const WordKey& key) {
    return (key.low ^ key.low >> 32 ^ std::rotl(key.high, 19)) * kGoldenRatio;
  }
};

// Gives each word an id, exactly: two words never share one. Ids are never taken back, so a data
// set and its models can share a vocabulary.
class Vocabulary {
 public:
  std::size_t size() const { return index_.size(); }
  // Valid until the next message. It takes a passing id too.
  std::string_view word(Id id) const;
  void expect(std::size_t words) { index_.expect(words); }

  // These return a message's distinct words in order, valid until the next call.
  std::span<const Id> add_words(std::string_view message);
  std::span<const Id> known_words(std::string_view message);
  // The same for the runs that scanner() found last. A word that the vocabulary lacks gets a
  // passing id of size() or more.
  std::span<const Id> distinct_runs();
  WordScanner& scanner() { return scanner_; }

  // add_words for many messages, with each one's words kept in `store`. Looking up a few thousand
  // words at once lets their cache misses overlap.
  void add_words(std::span<const Message> messages, Arena<Id>& store,
                 std::vector<std::span<const Id>>& words);

  // Returns kNoId for a string that is not a word, since no message could match it.
  Id add_word(std::string_view word);

 private:
  // Numbers the rare words that are too long to be their own key.
  class LongWords {
   public:
    // The key of a word that is not there matches nothing.
    WordKey key_of(std::string_view word, bool adds);
    std::string_view word(const WordKey& key) const { return words_[key.low]; }

   private:
    KeyIndex<std::uint64_t> hashes_;
    Arena<char> letters_;
    std::vector<std::string_view> words_;
  };

  // Puts the keys after the first `kept` of keys_, and returns them all.
  std::span<const WordKey> keys_of_runs(bool adds, std::size_t kept = 0);
  std::span<const WordKey> scan(std::string_view message, bool adds, std::size_t kept = 0) {
    scanner_.scan(message);
    return keys_of_runs(adds, kept);
  }
  std::span<const Id> distinct(std::size_t count, std::size_t id_limit);

  KeyIndex<WordKey> index_;
  LongWords long_words_;
  // Unknown words are kept only to spot repeats within a message.
  KeyIndex<WordKey> strangers_;
  LongWords long_strangers_;

  WordScanner scanner_;
  DistinctIds distinct_;
  std::vector<WordKey> keys_;
  std::vector<Id> ids_;
};

}  // namespace spamlab
