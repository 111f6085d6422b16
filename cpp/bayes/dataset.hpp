#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bayes/class_counts.hpp"
#include "bayes/errors.hpp"
#include "text/arena.hpp"
#include "text/feature_space.hpp"
#include "text/message.hpp"
#include "text/sketch.hpp"
#include "text/vocabulary.hpp"

namespace spamlab {

using Row = std::uint32_t;
using Rows = std::vector<Row>;

// Labelled messages. Each is tokenized once, however many models and splits then use it.
class Dataset {
 public:
  static constexpr std::size_t kMostKeptFeatures = 20'000'000;

  // Memory is the largest cost of a large data set, so it keeps only what will be needed. Each
  // level allows what those before it do.
  enum class Use : std::uint8_t { kWordModels, kFindingCopies, kEverything };

  explicit Dataset(Use use = Use::kEverything) : use_(use) {}

  // Spares most of the regrowing, given roughly what is to come.
  void reserve(std::size_t messages, double bytes);
  void add(std::span<const Message> messages, std::span<const std::uint8_t> spam_flags);
  void add(Message message, bool is_spam) {
    add({&message, 1}, std::array{static_cast<std::uint8_t>(is_spam)});
  }

  std::size_t size() const { return labels_.size(); }
  Rows all_rows() const;
  Message message(Row row) const {
    require(Use::kEverything);
    return messages_[row];
  }
  bool is_spam(Row row) const { return labels_[row] != 0; }

  bool has_mail() const { return has_mail_; }

  // The row's distinct words, as ids in vocabulary().
  std::span<const Id> words(Row row) const {
    if (row >= words_.size()) tokenize_new_rows();
    return words_[row];
  }
  const std::shared_ptr<Vocabulary>& vocabulary() const;

  // The row's features, as ids in feature_space(), valid until the next call. There are over a
  // hundred for a short message, so only so many are kept and the rest are read again.
  MessageFeatures features(Row row) const;
  const std::shared_ptr<FeatureSpace>& feature_space() const { return feature_space_; }

  // The same for rows with the same text, and below size().
  Id text_id(Row row) const {
    if (row >= text_ids_.size()) number_texts();
    return text_ids_[row];
  }

  // By row.
  std::span<const Sketch> sketches() const {
    require(Use::kFindingCopies);
    return sketches_;
  }

  // The same for the same texts and labels in the same order.
  std::uint64_t fingerprint() const;

  void require(Use use) const {
    if (use_ < use) throw SettingError("This data set was made for the word models alone.");
  }

 private:
  void tokenize_new_rows() const;
  void number_texts() const;

  Use use_;
  bool has_mail_ = false;
  double expected_bytes_ = 0;
  Arena<char> bytes_;
  std::vector<Message> messages_;
  std::vector<std::uint8_t> labels_;

  std::shared_ptr<Vocabulary> vocabulary_ = std::make_shared<Vocabulary>();
  mutable Arena<Id> word_ids_;
  mutable std::vector<std::span<const Id>> words_;

  std::shared_ptr<FeatureSpace> feature_space_ = std::make_shared<FeatureSpace>();
  mutable Arena<Id> feature_ids_;
  mutable std::size_t kept_feature_ids_ = 0;
  mutable std::vector<MessageFeatures> kept_features_;
  // Each row's place in kept_features_, or kNoId.
  mutable std::vector<Id> kept_at_;

  std::vector<std::uint64_t> fingerprints_;
  std::vector<Sketch> sketches_;
  mutable std::vector<Id> text_ids_;
};

// Some rows of a data set.
struct Sample {
  const Dataset& data;
  std::span<const Row> rows;

  ClassCounts totals() const;
  // A shuffled order would miss the cache at every row.
  Rows rows_in_order() const;
};

}  // namespace spamlab
