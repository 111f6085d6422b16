#pragma once

#include "bayes/tuned/logistic.hpp"
#include "bayes/tuned/tuned_model.hpp"

namespace spamlab {

// A tuned model of the user's own messages on top of a base. Their log odds are added, each with a
// weight that is fitted on those messages. In one pooled model, the base would drown a few labels.
class BasedModel final : public Model {
 public:
  // Of the own model and of the base, then a bias.
  using Weights = Vector<3>;

  BasedModel(std::unique_ptr<TunedModel> own, std::shared_ptr<Model> base, const Weights& weights);

  static std::unique_ptr<Model> train(const Sample& training_set, const ModelSettings& settings,
                                      const Progress& progress);

  Score score(Message message) override;
  Explanation explain(Message message) override;
  std::vector<WordEvidence> words() override { return own_->words(); }
  std::vector<WordEvidence> words_in(std::string_view text) override {
    return own_->words_in(text);
  }
  void count(Message message, bool is_spam, int change) override;
  std::unique_ptr<Model> taught(const Sample& more, const Progress& progress) const override;
  bool reads_mail() const override { return own_->reads_mail(); }
  void write(ByteWriter& out) const override;

  static std::unique_ptr<Model> read(ByteReader& in);

 private:
  std::unique_ptr<TunedModel> own_;
  Weights weights_;
};

}  // namespace spamlab
