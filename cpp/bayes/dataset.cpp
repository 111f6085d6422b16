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

MessageFeatures Dataset::features(Row row) const {
  kept_at_.resize(size(), kNoId);
  if (kept_at_[row] != kNoId) return kept_features_[kept_at_[row]];
  MessageFeatures features = feature_space_->add_features(messages_[row]);
  if (kept_feature_ids_ < kMostKeptFeatures) {
    features.ids = feature_ids_.keep(features.ids);
    kept_feature_ids_ += features.ids.size();
    kept_features_.push_back(features);
    kept_at_[row] = kept_features_.size() - 1;
  }
  return features;
}

MessageFeatures Dataset::known_features(Row row) const {
  if (kept_feature_ids_ < kMostKeptFeatures || kept_at_.at(row) != kNoId) return features(row);
  return feature_space_->look_up_features(messages_[row]);
}

Row Dataset::original_of(Row row) const {
  if (originals_.size() < size()) {
    KeyIndex<std::uint64_t> texts;
    texts.reserve(size());
    Rows first_with_text;
    Rows originals(size());
    for (Row next = 0; next < size(); ++next) {
      const Id text = texts.add(fingerprint(messages_[next].text));
      if (text == first_with_text.size()) first_with_text.push_back(next);
      originals[next] = first_with_text[text];
    }
    originals_ = std::move(originals);
  }
  return originals_[row];
}

ClassCounts Sample::totals() const {
  ClassCounts totals;
  for (const Row row : rows) ++totals.of(data.is_spam(row));
  return totals;
}

}  // namespace spamlab
