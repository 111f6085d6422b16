#pragma once

#include <cmath>
#include <cstdint>

#include "bayes/bytes.hpp"
#include "bayes/tuned/experts.hpp"

namespace spamlab {

// The letters of a text's plain words, by whether any training message has the word.
struct Familiarity {
  double known = 0;
  double unknown = 0;
  // Common words of spam, which obfuscated spam has and another language lacks.
  bool has_spam_word = false;
};

// Of the text that was last looked up.
Familiarity familiarity(const Experts& experts);

// What a model has measured in order to stand up to spam in disguise. As constructed they are idle,
// which is how a file of format 1 has them.
struct Guards {
  // In bytes, the shortest passage that is judged by itself.
  std::uint32_t passage_length = 0;
  // A passage is picked for looking bad, so this is taken off its log odds.
  double penalty = 0;
  // The share of known letters below which a text is unlike the training messages.
  double least_familiarity = 0;

  bool is_on() const { return passage_length > 0; }
  // The log of how many such passages the text has. The more, the worse its worst is by chance.
  double luck(std::size_t length, std::size_t text_length) const;
  double passage_penalty(std::size_t length, std::size_t text_length) const;
  bool is_unfamiliar(Familiarity familiarity) const;

  // Goes `share` of the way to guards that were set on other messages. Idle ones stay idle.
  Guards toward(const Guards& other, double share) const;

  void write(ByteWriter& out) const;
  static Guards read(ByteReader& in);
};

}  // namespace spamlab
