#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/distinct_ids.hpp"
#include "text/features.hpp"
#include "text/key_index.hpp"

namespace spamlab {

// A message's distinct features.
struct MessageFeatures {
  std::span<const Id> ids;
  PerExpert<std::uint32_t> ends;
  // How many each expert found, counting repeats and unknown ones.
  PerExpert<std::uint32_t> found;

  std::span<const Id> of(std::size_t expert) const {
    const std::uint32_t begin = expert == 0 ? 0 : ends[expert - 1];
    return ids.subspan(begin, ends[expert] - begin);
  }
  bool has_headers() const { return found[kHeaders] > 0; }
};

// For the tuned model's features, what a Vocabulary is for words.
class FeatureSpace {
 public:
  // What these three return is valid until the next call.
  MessageFeatures add_features(Message message);
  MessageFeatures add_words(std::string_view text);
  // Leaves out the features that it does not know.
  MessageFeatures look_up_features(Message message);

  // Reads only the words.
  void look_up_words(std::string_view text);
  // The last text looked up, and the word of each of its tokens, or kNoId.
  FeatureReader& reader() { return reader_; }
  std::span<const Id> token_words() const { return token_words_; }

  std::size_t size() const { return index_.size(); }
  KeyIndex<Feature>& index() { return index_; }

  // For a word that was just put in the index.
  void spell(Id word, std::string_view spelling) {
    words_.push_back({word, spellings_.append(spelling).size()});
  }

  std::size_t word_count() const { return words_.size(); }
  // Calls visit(id, spelling) for each word that came from a message, not from a model file.
  void for_each_word(auto visit) const {
    std::size_t begin = 0;
    for (const auto [id, end] : words_) {
      visit(id, std::string_view(spellings_).substr(begin, end - begin));
      begin = end;
    }
  }

 private:
  struct SpelledWord {
    Id id;
    std::size_t end;
  };

  std::span<Id> room_for_ids();
  MessageFeatures add_what_was_read();
  MessageFeatures distinct(std::span<Id> ids);

  KeyIndex<Feature> index_;
  std::vector<SpelledWord> words_;
  std::string spellings_;

  FeatureReader reader_;
  DistinctIds distinct_;
  std::vector<Id> ids_;
  std::vector<Id> token_words_;
};

}  // namespace spamlab
