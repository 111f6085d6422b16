#pragma once

#include "bayes/words/word_model.hpp"

namespace spamlab {

// The same word probabilities, but a word that is absent counts too, and an unseen one does not.
class Bernoulli final : public WordModel {
 public:
  using WordModel::WordModel;

  Score score(Message message) override {
    return Score::of_log_odds(log_odds_of(counts().vocabulary->known_words(message.text)));
  }

 private:
  double probability(WordSet words) override { return probability_from(log_odds_of(words.ids)); }
  Logs base() override;
  Logs logs_of(Id word) override;
  void prepare() override;
  double log_odds_of(std::span<const Id> words);

  // Of a message in which every word is absent.
  Logs all_absent_;
  // By row of word_probs(): a word that is present takes its absence back.
  std::vector<Logs> present_;
};

}  // namespace spamlab
