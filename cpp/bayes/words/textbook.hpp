#pragma once

#include "bayes/words/word_model.hpp"

namespace spamlab {

// The five functions, as a model.
class Textbook final : public WordModel {
 public:
  using WordModel::WordModel;

  Score score(Message message) override {
    const double chance = probability_of(text_of(message.text));
    return {chance, std::log(chance / (1 - chance))};
  }

  std::optional<bool> own_verdict(Message message) override {
    return naiveBayes_classify(word_probs(), text_of(message.text), totals_.spam, totals_.ham,
                               settings_.k) == "spam";
  }

 private:
  double probability(WordSet words) override { return probability_of(counted(std::move(words))); }

  double probability_of(const Text& text) {
    return spam_probability(word_probs(), text, totals_.spam, totals_.ham, settings_.k);
  }

  Logs base() override { return {}; }

  Logs logs_of(Id word) override {
    if (!is_counted(word)) return {};
    const WordProbability probability = word_probs().of(word, unseen());
    return {probability.log_spam, probability.log_non_spam};
  }

  Text text_of(std::string_view text) {
    return settings_.skips_unseen_words ? Text(counted(tokenize(text, counts().vocabulary)))
                                        : Text(text);
  }

  // The five functions cannot skip a word, so it is taken out of the message first.
  WordSet counted(WordSet words) {
    if (!settings_.skips_unseen_words) return words;
    counted_.assign_range(words.ids);
    std::erase_if(counted_, [&](Id word) { return !is_counted(word); });
    return {std::move(words.vocabulary), counted_};
  }

  std::vector<Id> counted_;
};

}  // namespace spamlab
