#pragma once

// What the five functions pass to each other. A word is its id in a Vocabulary, so that a table is
// a plain array.

#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "bayes/class_counts.hpp"
#include "text/vocabulary.hpp"

namespace spamlab {

// A message's distinct words, valid until its vocabulary reads another.
struct WordSet {
  std::shared_ptr<Vocabulary> vocabulary;
  std::span<const Id> ids;

  auto begin() const { return ids.begin(); }
  auto end() const { return ids.end(); }
  std::string_view spelling(Id word) const { return vocabulary->word(word); }
};

// A message's text or, as a data set keeps only those, its words.
struct Text {
  Text(std::string_view text) : text(text) {}
  Text(const char* text) : text(text) {}
  Text(WordSet words) : words(std::move(words)) {}

  std::string_view text;
  std::optional<WordSet> words;
};

// For each word, how many messages of each class have it.
struct WordCounts {
  std::shared_ptr<Vocabulary> vocabulary;
  std::vector<ClassCounts> by_word;

  ClassCounts of(Id word) const { return word < by_word.size() ? by_word[word] : ClassCounts{}; }
};

// The chance that a message of each class has a word. Its logs are taken once.
struct WordProbability {
  WordProbability(double spam, double non_spam)
      : spam(spam),
        non_spam(non_spam),
        log_spam(std::log(spam)),
        log_non_spam(std::log(non_spam)) {}

  double log_odds() const { return log_spam - log_non_spam; }

  double spam;
  double non_spam;
  double log_spam;
  double log_non_spam;
};

// Each word's probabilities. Most words have the same few counts, and share a row.
struct WordProbs {
  std::shared_ptr<Vocabulary> vocabulary;
  std::vector<WordProbability> rows;
  std::vector<Id> row_of_word;

  static WordProbs for_each_word(const WordCounts& counts, auto probability_of) {
    constexpr std::uint32_t kSmall = 32;
    WordProbs probs{counts.vocabulary, {}, std::vector<Id>(counts.by_word.size())};
    std::vector<Id> small_rows(kSmall * kSmall, kNoId);
    for (Id word = 0; const ClassCounts count : counts.by_word) {
      Id own_row = kNoId;
      Id& row =
          (count.spam | count.ham) < kSmall ? small_rows[count.spam * kSmall + count.ham] : own_row;
      if (row == kNoId) {
        row = probs.rows.size();
        probs.rows.push_back(probability_of(count));
      }
      probs.row_of_word[word++] = row;
    }
    return probs;
  }

  WordProbability of(Id word, const WordProbability& unseen) const {
    return word < row_of_word.size() ? rows[row_of_word[word]] : unseen;
  }
};

}  // namespace spamlab
