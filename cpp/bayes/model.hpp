#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bayes/bytes.hpp"
#include "bayes/dataset.hpp"
#include "bayes/log_odds.hpp"

namespace spamlab {

// Model files store these numbers.
enum class ModelKind : std::uint8_t { kTextbook, kBernoulli, kTuned };

class Model;

struct ModelSettings {
  ModelKind kind = ModelKind::kTuned;
  double k = 0.5;
  // Some solutions of the exercise ignore a word that no training message has.
  bool skips_unseen_words = false;
  // A tuned model for a tuned one to build on. Nothing may change it.
  std::shared_ptr<Model> base = nullptr;
};

// The strings of a Message.
enum class Field : std::uint8_t { kText, kHeaders, kAlternatives };

// A piece of a message, and its share of the log odds.
struct Piece {
  Range bytes;
  double share = 0;
  Field field = Field::kText;
};

// The base and the pieces' shares add up to the log odds.
struct Explanation {
  double log_odds = 0;
  double base = 0;
  std::vector<Piece> pieces;
  // Set where one passage decided, and not the whole text. The text's pieces then lie in it.
  std::optional<Piece> passage = {};  // NOLINT(readability-redundant-member-init)
};

struct Score {
  static Score of_log_odds(double log_odds, bool is_unfamiliar = false) {
    return {probability_from(log_odds), log_odds, is_unfamiliar};
  }

  double probability = 0.5;
  double log_odds = 0;
  // The text is unlike the training messages, so it counted for nothing.
  bool is_unfamiliar = false;
};

struct WordEvidence {
  std::string word;
  ClassCounts count;
  double log_odds = 0;
};

// Told now and then what share of a long job is done.
using Progress = std::function<void(double)>;

// Scores messages, as the chance of spam. Scoring reuses buffers, so it is not const.
class Model {
 public:
  virtual ~Model() = default;

  const ModelSettings& settings() const { return settings_; }
  ClassCounts totals() const { return totals_; }

  virtual Score score(Message message) = 0;
  double log_odds(Message message) { return score(message).log_odds; }
  // The chance of spam, reusing what the data set has already worked out.
  virtual double probability_of_row(const Dataset& data, Row row) {
    return score(data.message(row)).probability;
  }
  // Whether it is spam, for a model that has a rule of its own for a threshold of 0.5.
  virtual std::optional<bool> own_verdict(Message /*message*/) { return std::nullopt; }
  virtual Explanation explain(Message message) = 0;
  virtual std::vector<WordEvidence> words() = 0;
  // The text's distinct words as this model folds and splits them, unseen ones included.
  virtual std::vector<WordEvidence> words_in(std::string_view text) = 0;

  // Adds a message's counts (+1) or takes them back (-1), and changes nothing else.
  virtual void count(Message message, bool is_spam, int change) = 0;

  // This model after more training. The data set must be new: no other model may have used it.
  virtual std::unique_ptr<Model> taught(const Sample& more, const Progress& progress) const = 0;

  // It was trained on parsed e-mail, so the source of one would mean little to it.
  virtual bool reads_mail() const = 0;

  virtual void write(ByteWriter& out) const = 0;

 protected:
  Model(ModelSettings settings, ClassCounts totals)
      : settings_(std::move(settings)), totals_(totals) {}

  ModelSettings settings_;
  ClassCounts totals_;
};

std::unique_ptr<Model> train_model(
    const Sample& training_set, const ModelSettings& settings,
    const Progress& progress = [](double) {});

}  // namespace spamlab
