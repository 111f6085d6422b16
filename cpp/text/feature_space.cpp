#include "text/feature_space.hpp"

namespace spamlab {

std::span<Id> FeatureSpace::room_for_ids() {
  const std::size_t count = reader_.features().size();
  if (ids_.size() < count) ids_.resize(count);
  return std::span(ids_).first(count);
}

MessageFeatures FeatureSpace::add_features(Message message) {
  reader_.read(message);
  return add_what_was_read();
}

MessageFeatures FeatureSpace::add_words(std::string_view text) {
  reader_.read_words(text);
  return add_what_was_read();
}

MessageFeatures FeatureSpace::add_what_was_read() {
  const std::span<Id> ids = room_for_ids();
  auto next_new = static_cast<Id>(size());
  index_.add_all(reader_.features(), ids.data());
  const auto tokens = reader_.tokens();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (ids[at] != next_new) continue;
    reader_.append_spelling(tokens[at], spellings_);
    words_.push_back({next_new++, spellings_.size()});
  }
  return distinct(ids);
}

MessageFeatures FeatureSpace::look_up_features(Message message) {
  reader_.read(message);
  const std::span<Id> ids = room_for_ids();
  index_.find_all(reader_.features(), ids.data());
  token_words_.assign_range(ids.first(reader_.tokens().size()));
  return distinct(ids);
}

void FeatureSpace::look_up_words(std::string_view text) {
  reader_.read_words(text);
  token_words_.resize(reader_.tokens().size());
  index_.find_all(reader_.features(), token_words_.data());
}

MessageFeatures FeatureSpace::distinct(std::span<Id> ids) {
  MessageFeatures features{};
  distinct_.start(size());
  if (size() >= kLeastPrefetched) distinct_.prefetch(ids);
  std::uint32_t kept = 0;
  for (std::uint32_t expert = 0, begin = 0; expert < kExpertCount;
       begin = reader_.ends()[expert++]) {
    features.found[expert] = reader_.ends()[expert] - begin;
    kept += distinct_.copy(ids.subspan(begin, features.found[expert]), ids.data() + kept);
    features.ends[expert] = kept;
  }
  features.ids = ids.first(kept);
  return features;
}

}  // namespace spamlab
