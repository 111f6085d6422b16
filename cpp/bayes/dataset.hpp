#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bayes/class_counts.hpp"
#include "text/arena.hpp"
#include "text/message.hpp"
#include "text/vocabulary.hpp"

namespace spamlab {

using Row = std::uint32_t;
using Rows = std::vector<Row>;

// Labelled messages. Each is tokenized once, however many models and splits then use it.
class Dataset {
 public:
  void add(Message message, bool is_spam);

  std::size_t size() const { return messages_.size(); }
  Rows all_rows() const;
  Message message(Row row) const { return messages_[row]; }
  bool is_spam(Row row) const { return labels_[row] != 0; }

  // The row's distinct words, as ids in vocabulary().
  std::span<const Id> words(Row row) const {
    if (row >= words_.size()) tokenize_new_rows();
    return words_[row];
  }
  const std::shared_ptr<Vocabulary>& vocabulary() const;

 private:
  void tokenize_new_rows() const;

  Arena<char> bytes_;
  std::vector<Message> messages_;
  std::vector<std::uint8_t> labels_;

  std::shared_ptr<Vocabulary> vocabulary_ = std::make_shared<Vocabulary>();
  mutable Arena<Id> word_ids_;
  mutable std::vector<std::span<const Id>> words_;
};

// Some rows of a data set.
struct Sample {
  const Dataset& data;
  std::span<const Row> rows;

  ClassCounts totals() const;
};

}  // namespace spamlab
