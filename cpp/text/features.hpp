#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "text/characters.hpp"

namespace spamlab {

// The views that the tuned model takes of a message. Each has its own Naive Bayes expert.
enum Expert : std::uint8_t { kWords, kStems, kPairs, kShapes, kGrams, kLength, kHeaders };
constexpr std::size_t kExpertCount = kHeaders + 1;

template <class T>
using PerExpert = std::array<T, kExpertCount>;

// The expert in the top three bits, then a hash. Model files store these.
using Feature = std::uint32_t;
constexpr int kFeatureHashBits = 29;

constexpr std::size_t expert_of(Feature feature) {
  return feature >> kFeatureHashBits;
}

// A word, a punctuation mark, an emoji, or one letter of an unspaced script.
struct Token {
  Range characters;
  std::uint32_t hash;
  // The same with every digit as 0, so that one phone number stands for all.
  std::uint32_t pattern;
};

// What a model reads that one of format 1 does not. Its file says which.
struct FeatureRules {
  // A reading is shorter, stems and shapes come from its opening alone, and that gives triples too.
  bool favours_opening = true;
  bool folds_look_alikes = true;

  // As much of a text as one reading may take.
  std::string_view readable(std::string_view text) const;
};

class FeatureReader {
 public:
  FeatureRules rules;

  // Features come expert by expert, repeats included, and stay valid until the next read.
  void read(Message message);
  // The same, also noting where each feature is.
  void read_with_places(Message message);
  // Only the words.
  void read_words(std::string_view text);

  std::span<const Feature> features() const { return std::span(features_).first(ends_.back()); }
  // Where each expert's features end.
  const PerExpert<std::uint32_t>& ends() const { return ends_; }

  // The first features are these tokens' words, in the same order.
  std::span<const Token> tokens() const { return text_.tokens(); }
  void append_spelling(const Token& token, std::string& utf8) const;

  const FoldedText& text() const { return text_.folded; }
  // A range of text()'s characters or, for a header's feature, of the headers' bytes.
  Range place(std::size_t feature) const { return places_[feature]; }

 private:
  struct Tokenized {
    FoldedText folded;
    std::vector<Token> buffer;
    std::size_t count = 0;

    void split();
    std::span<const Token> tokens() const { return std::span(buffer).first(count); }
  };

  template <bool kNotesPlaces>
  void read_message(Message message);

  void read_text(std::string_view text);

  Tokenized text_;
  Tokenized header_;
  std::vector<Feature> features_;
  std::vector<Range> places_;
  PerExpert<std::uint32_t> ends_{};
};

}  // namespace spamlab
