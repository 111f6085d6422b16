#include "bayes/dataset.hpp"

#include <numeric>

namespace spamlab {

void Dataset::add(Message message, bool is_spam) {
  messages_.push_back({std::string_view(bytes_.keep(message.text)),
                       std::string_view(bytes_.keep(message.headers))});
  labels_.push_back(is_spam ? 1 : 0);
}

Rows Dataset::all_rows() const {
  Rows rows(size());
  std::iota(rows.begin(), rows.end(), 0);  // NOLINT(modernize-use-ranges): not in this libc++
  return rows;
}

const std::shared_ptr<Vocabulary>& Dataset::vocabulary() const {
  tokenize_new_rows();
  return vocabulary_;
}

void Dataset::tokenize_new_rows() const {
  words_.reserve(size());
  while (words_.size() < size()) {
    words_.emplace_back(word_ids_.keep(vocabulary_->add_words(messages_[words_.size()].text)));
  }
}

ClassCounts Sample::totals() const {
  ClassCounts totals;
  for (const Row row : rows) ++totals.of(data.is_spam(row));
  return totals;
}

}  // namespace spamlab
