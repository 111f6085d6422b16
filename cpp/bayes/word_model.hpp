#pragma once

#include "bayes/model.hpp"
#include "bayes/naive_bayes.hpp"

namespace spamlab {

// The textbook and bernoulli models: the same counts and smoothing, weighed in two ways.
class WordModel final : public Model {
 public:
  WordModel(WordCounts counts, ClassCounts totals, const ModelSettings& settings, bool reads_mail);

  Score score(Message message) override;
  double log_odds_of_row(const Dataset& data, Row row) override;
  Explanation explain(Message message) override;
  std::vector<WordEvidence> words() override;
  std::vector<WordEvidence> words_in(std::string_view text) override;
  void count(Message message, bool is_spam, int change) override;
  std::unique_ptr<Model> taught(const Sample& more, const Progress& progress) const override;
  bool reads_mail() const override { return reads_mail_; }
  void write(ByteWriter& out) const override;

  static std::unique_ptr<Model> read(ModelKind kind, ByteReader& in);

 private:
  ClassCounts count_of(Id word) const;
  void weigh_words();

  WordCounts counts_;
  bool reads_mail_;
  // A vocabulary never forgets, so it is made anew when many of its words may have been taken back.
  std::size_t taken_back_ = 0;

  // A correction changes the totals, and so every weight. They wait for the next score.
  bool is_weighed_ = false;
  WordWeights weights_;
  double unseen_weight_ = 0;
  // The score of a message with no words.
  double base_ = 0;
};

}  // namespace spamlab
