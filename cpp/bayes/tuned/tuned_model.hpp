#pragma once

#include "bayes/model.hpp"
#include "bayes/tuned/blend.hpp"
#include "bayes/tuned/experts.hpp"
#include "bayes/tuned/guards.hpp"

namespace spamlab {

class TunedModel final : public Model {
 public:
  // Headers carry so much that text alone needs its own blend.
  struct Blends {
    Blend plain;
    Blend mail;

    const Blend& of(bool has_headers) const { return has_headers ? mail : plain; }
  };

  struct Parts {
    Experts experts;
    Blends blends;
    Guards guards;
  };

  TunedModel(Parts parts, ClassCounts totals, bool lists_words);

  const Parts& parts() const { return parts_; }
  bool lists_words() const { return lists_words_; }
  // Makes its file smaller, at some cost in accuracy.
  void shrink(std::size_t most_features) { parts_.experts.keep_strongest(most_features); }

  Score score(Message message) override;
  Explanation explain(Message message) override;
  std::vector<WordEvidence> words() override;
  std::vector<WordEvidence> words_in(std::string_view text) override;
  void count(Message message, bool is_spam, int change) override;
  std::unique_ptr<Model> taught(const Sample& more, const Progress& progress) const override;
  bool reads_mail() const override { return parts_.experts.has_headers(); }
  void write(ByteWriter& out) const override;

  static std::unique_ptr<TunedModel> read(ByteReader& in);

 private:
  // Some of a message's text, judged as if it were all of it.
  struct Reading {
    std::string_view text;
    Field field = Field::kText;
    const Blend* blend = nullptr;
    // Before damping, and with the penalty taken off.
    double sum = 0;
    double penalty = 0;
    bool is_unfamiliar = false;
    bool is_text_ignored = false;
  };

  Reading weigh(Message message, Field field, double penalty);
  Reading worst_reading(Message message);

  Parts parts_;
  // A feature space never forgets, so it is made anew when much of it may have been taken back.
  std::size_t taken_back_ = 0;
  // A model from a file has no spellings, save of what it has learned since.
  bool lists_words_;
};

}  // namespace spamlab
