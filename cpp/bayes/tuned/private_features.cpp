#include "bayes/tuned/private_features.hpp"

#include <algorithm>

namespace spamlab {
namespace {

// Calls visit(id) for each feature that touches a number or an address.
void for_each_private(Message message, FeatureSpace& space, auto visit) {
  FeatureReader& reader = space.reader();
  reader.read_with_places(message);
  const auto text = reader.text().characters();
  std::vector<std::uint32_t> private_before(text.size() + 1);
  for (std::uint32_t begin = 0, end = 0; begin < text.size(); begin = end) {
    bool is_private = false;
    for (end = begin + 1;
         end < text.size() && text[end - 1].kind() != Kind::kSpace &&
         text[end].kind() != Kind::kSpace &&
         (text[end].kind() == Kind::kUnspaced) == (text[begin].kind() == Kind::kUnspaced);
         ++end) {
    }
    for (std::uint32_t at = begin; at < end; ++at) {
      const char32_t code = text[at].code();
      is_private |= text[at].kind() == Kind::kDigit || code == '@' ||
                    (code == '.' && at > begin && at + 1 < end && text[at + 1].in_word() &&
                     text[at - 1].in_word());
    }
    for (std::uint32_t at = begin; at < end; ++at)
      private_before[at + 1] = private_before[at] + is_private;
  }
  for (std::size_t at = 0; const Feature feature : reader.features()) {
    const auto [begin, end] = reader.place(at++);
    if (expert_of(feature) == kHeaders || private_before[end] > private_before[begin])
      visit(space.index().find(feature));
  }
}

}  // namespace

void forget_private(Experts& experts, Message message) {
  for_each_private(message, experts.space(), [&](Id feature) { experts.forget_if_alone(feature); });
}

MessageFeatures without_private(MessageFeatures features, Message message, FeatureSpace& space,
                                std::vector<Id>& kept) {
  KeyIndex<Id> dropped;
  for_each_private(message, space, [&](Id feature) { dropped.add(feature); });
  MessageFeatures rest = features;
  for (std::size_t expert = 0; expert < kExpertCount; ++expert) {
    for (const Id feature : features.of(expert)) {
      if (dropped.find(feature) == kNoId) kept.push_back(feature);
    }
    rest.ends[expert] = kept.size();
  }
  rest.ids = kept;
  return rest;
}

}  // namespace spamlab
