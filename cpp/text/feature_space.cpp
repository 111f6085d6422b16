#include "text/feature_space.hpp"

namespace spamlab {

std::span<Id> FeatureSpace::read(Message message) {
  reader_.read(message);
  const std::size_t count = reader_.features().size();
  if (ids_.size() < count) ids_.resize(count);
  return std::span(ids_).first(count);
}

MessageFeatures FeatureSpace::add_features(Message message) {
  const std::span<Id> ids = read(message);
  auto next_new = static_cast<Id>(size());
  index_.add_all(reader_.features(), ids);
  const auto tokens = reader_.tokens();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (ids[at] != next_new) continue;
    reader_.append_spelling(tokens[at], spellings_);
    words_.push_back({next_new++, spellings_.size()});
  }
  return distinct(ids, reader_.ends());
}

MessageFeatures FeatureSpace::look_up_features(Message message) {
  const std::span<Id> ids = read(message);
  const auto features = reader_.features();
  PerExpert<std::uint32_t> ends{};
  std::uint32_t known = 0;
  for (std::size_t expert = 0, at = 0; expert < kExpertCount; ++expert) {
    for (; at < reader_.ends()[expert]; ++at) {
      ids[known] = index_.find(features[at]);
      known += static_cast<std::uint32_t>(ids[known] != kNoId);
    }
    ends[expert] = known;
  }
  return distinct(ids, ends);
}

MessageFeatures FeatureSpace::distinct(std::span<Id> ids, const PerExpert<std::uint32_t>& ends) {
  MessageFeatures features{};
  std::uint32_t kept = 0;
  for (std::size_t expert = 0; expert < kExpertCount; ++expert) {
    const std::uint32_t begin = expert == 0 ? 0 : ends[expert - 1];
    kept += distinct_.copy(ids.subspan(begin, ends[expert] - begin), ids.data() + kept, size());
    features.ends[expert] = kept;
    features.found[expert] =
        reader_.ends()[expert] - (expert == 0 ? 0 : reader_.ends()[expert - 1]);
  }
  features.ids = ids.first(kept);
  return features;
}

}  // namespace spamlab
