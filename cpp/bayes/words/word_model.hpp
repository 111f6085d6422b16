#pragma once

#include "bayes/model.hpp"
#include "bayes/naive_bayes.hpp"

namespace spamlab {

// The numbers behind a word model's probability, for showing a student.
struct Trace {
  struct Word {
    std::string spelling;
    ClassCounts count;
    WordProbability probability;
    bool is_counted;
  };

  std::vector<Word> words;
  // Over the words that are counted, and for bernoulli over the absent ones too.
  double log_p_spam = 0;
  double log_p_ham = 0;
};

// What textbook and bernoulli share: counts of words, and the probabilities made from them.
class WordModel : public Model {
 public:
  static std::unique_ptr<Model> of(WordCounts counts, ClassCounts totals,
                                   const ModelSettings& settings, bool reads_mail);
  static std::unique_ptr<Model> read(ModelKind kind, ByteReader& in);

  WordModel(WordCounts counts, ClassCounts totals, const ModelSettings& settings, bool reads_mail);

  double probability_of_row(const Dataset& data, Row row) final;
  Explanation explain(Message message) final;
  Trace trace(std::string_view text);
  std::vector<WordEvidence> words() final;
  std::vector<WordEvidence> words_in(std::string_view text) final;
  void count(Message message, bool is_spam, int change) final;
  std::unique_ptr<Model> taught(const Sample& more, const Progress& progress) const final;
  bool reads_mail() const final { return reads_mail_; }
  void write(ByteWriter& out) const final;

 protected:
  // What something adds to log p_spam and log p_ham.
  struct Logs {
    double spam = 0;
    double ham = 0;
  };

  virtual double probability(WordSet words) = 0;
  // Of a message with no words, and what each word then adds.
  virtual Logs base() = 0;
  virtual Logs logs_of(Id word) = 0;
  // Called when word_probs() has been worked out anew.
  virtual void prepare() {}

  const WordProbs& word_probs() { return word_probs_ ? *word_probs_ : work_out_probs(); }
  const WordCounts& counts() const { return counts_; }
  WordProbability unseen() const;
  bool is_counted(Id word) const;

 private:
  const WordProbs& work_out_probs();
  double log_odds_of(Id word);

  WordCounts counts_;
  bool reads_mail_;
  // A correction changes the totals, and so every probability. They wait for the next score.
  std::optional<WordProbs> word_probs_;
  // A vocabulary never forgets, so it is made anew when many of its words may have been taken back.
  std::size_t taken_back_ = 0;
};

}  // namespace spamlab
