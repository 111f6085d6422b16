#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "text/arena.hpp"
#include "text/distinct_ids.hpp"
#include "text/key_index.hpp"
#include "text/word_scanner.hpp"

namespace spamlab {

// Gives each word an id, exactly: two words never share one. Ids are never taken back, so a data
// set and its models can share a vocabulary.
class Vocabulary {
 public:
  std::size_t size() const { return known_.words.size(); }
  std::string_view word(Id id) const { return known_.words[id]; }

  // These two return a message's distinct words in order, valid until the next call.
  std::span<const Id> add_words(std::string_view message);
  // Leaves the vocabulary as it is: a word that it lacks gets a passing id of size() or more.
  std::span<const Id> look_up_words(std::string_view message);

  // Returns kNoId for a string that is not a word, since no message could match it.
  Id add_word(std::string_view word);

 private:
  struct Table {
    KeyIndex<std::uint64_t> index;
    Arena<char> letters;
    std::vector<std::string_view> words;

    Id find(const Word& word) const;
    Id add(const Word& word);
  };

  std::span<Id> scan(std::string_view message);

  Table known_;
  Table strangers_;
  WordScanner scanner_;
  DistinctIds distinct_;
  std::vector<Id> ids_;
};

}  // namespace spamlab
