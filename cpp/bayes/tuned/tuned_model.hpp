#pragma once

#include "bayes/model.hpp"
#include "bayes/tuned/blend.hpp"
#include "bayes/tuned/experts.hpp"

namespace spamlab {

class TunedModel final : public Model {
 public:
  // Headers carry so much that text alone needs its own blend.
  struct Blends {
    Blend plain;
    Blend mail;
  };

  TunedModel(Experts experts, const Blends& blends, ClassCounts totals, bool lists_words);

  double log_odds(Message message) override;
  double log_odds_of_row(const Dataset& data, Row row) override;
  Explanation explain(Message message) override;
  std::vector<WordEvidence> words() override;
  std::vector<WordEvidence> words_in(std::string_view text) override;
  void count(Message message, bool is_spam, int change) override;
  void write(ByteWriter& out) const override;

  static std::unique_ptr<Model> read(ByteReader& in);

 private:
  const Blend& blend_for(const MessageFeatures& features) const;
  double log_odds(const MessageFeatures& features);

  Experts experts_;
  Blends blends_;
  // A model from a file has no spellings, save of what it has learned since.
  bool lists_words_;
};

}  // namespace spamlab
