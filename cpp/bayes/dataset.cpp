#include "bayes/dataset.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bayes/errors.hpp"

namespace spamlab {

namespace {

// Heaps' law, with a factor that suits ordinary text. A poor guess costs only a little time.
std::size_t likely_distinct(double factor, double bytes) {
  return static_cast<std::size_t>(factor * std::cbrt(bytes * bytes));
}

}  // namespace

void Dataset::reserve(std::size_t messages, double bytes) {
  expected_bytes_ = bytes;
  labels_.reserve(messages);
  if (use_ >= Use::kFindingCopies) {
    fingerprints_.reserve(messages);
    sketches_.reserve(messages);
  }
  if (use_ == Use::kEverything) {
    messages_.reserve(messages);
  } else {
    words_.reserve(messages);
    vocabulary_->expect(likely_distinct(2, bytes));
  }
}

void Dataset::add(std::span<const Message> messages, std::span<const std::uint8_t> spam_flags) {
  if (messages.size() != spam_flags.size()) throw InputError("Each message needs one label.");
  for (const auto [text, headers, alternatives] : messages) {
    has_mail_ |= !headers.empty();
    if (use_ >= Use::kFindingCopies) {
      fingerprints_.push_back(spamlab::fingerprint(text));
      sketches_.push_back(sketch_of(text));
    }
    if (use_ == Use::kEverything) {
      messages_.push_back({std::string_view(bytes_.keep(text)),
                           std::string_view(bytes_.keep(headers)),
                           std::string_view(bytes_.keep(alternatives))});
    }
  }
  if (use_ != Use::kEverything) vocabulary_->add_words(messages, word_ids_, words_);
  labels_.append_range(spam_flags);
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
  if (words_.size() == size()) return;
  words_.reserve(size());
  vocabulary_->expect(likely_distinct(2, expected_bytes_));
  vocabulary_->add_words(std::span(messages_).subspan(words_.size()), word_ids_, words_);
}

MessageFeatures Dataset::features(Row row) const {
  if (kept_at_.size() < size()) {
    kept_at_.resize(size(), kNoId);
    kept_features_.reserve(size());
    feature_space_->index().expect(likely_distinct(24, expected_bytes_));
  }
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

std::uint64_t Dataset::fingerprint() const {
  require(Use::kFindingCopies);
  std::uint64_t hash = 0;
  for (Row row = 0; row < size(); ++row) hash = mix(hash, fingerprints_[row] + labels_[row]);
  return hash;
}

void Dataset::number_texts() const {
  require(Use::kFindingCopies);
  KeyIndex<std::uint64_t> texts;
  texts.reserve(size());
  text_ids_.resize(size());
  texts.add_all(fingerprints_, text_ids_.data());
}

Rows Sample::rows_in_order() const {
  if (std::ranges::is_sorted(rows)) return {std::from_range, rows};
  std::vector<std::uint32_t> times(data.size());
  for (const Row row : rows) ++times[row];
  // Whether a row is among them cannot be predicted, so each is written, and kept only if it is.
  Rows ordered(rows.size() + 1);
  std::size_t kept = 0;
  for (Row row = 0; row < times.size(); ++row) {
    ordered[kept] = row;
    for (std::uint32_t again = 1; again < times[row]; ++again) ordered[kept + again] = row;
    kept += times[row];
  }
  ordered.pop_back();
  return ordered;
}

ClassCounts Sample::totals() const {
  ClassCounts totals;
  for (const Row row : rows) ++totals.of(data.is_spam(row));
  return totals;
}

}  // namespace spamlab
