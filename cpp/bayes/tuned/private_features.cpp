#include "bayes/tuned/private_features.hpp"

#include <algorithm>

namespace spamlab {
namespace {

// A triple of tokens reaches this many words past the one in question.
constexpr int kWordsAround = 2;

bool ends_chunk(Character last, Character next) {
  return last.kind() == Kind::kSpace || next.kind() == Kind::kSpace ||
         (last.kind() == Kind::kUnspaced) != (next.kind() == Kind::kUnspaced);
}

bool is_sign_of_privacy(std::span<const Character> text, std::size_t at) {
  return text[at].kind() == Kind::kDigit || text[at].code() == '@' ||
         (text[at].code() == '.' && text[at - 1].in_word() && text[at + 1].in_word());
}

// Calls visit(id) for each feature of a header, or that touches a number or an address.
void for_each_private(Message message, FeatureSpace& space, auto visit) {
  FeatureReader& reader = space.reader();
  reader.read_with_places(message);
  const auto text = reader.text().characters();
  std::vector<std::uint32_t> private_before(text.size() + 1);
  for (std::uint32_t begin = 0, end = 0; begin < text.size(); begin = end) {
    bool is_private = false;
    do {
      is_private |= is_sign_of_privacy(text, end++);
    } while (end < text.size() && !ends_chunk(text[end - 1], text[end]));
    for (std::uint32_t at = begin; at < end; ++at) {
      private_before[at + 1] = private_before[at] + static_cast<std::uint32_t>(is_private);
    }
  }
  for (std::size_t at = 0; const Feature feature : reader.features()) {
    const auto [begin, end] = reader.place(at++);
    if (expert_of(feature) == kHeaders || private_before[end] > private_before[begin]) {
      visit(space.index().find(feature));
    }
  }
}

bool is_blank(char byte) {
  return static_cast<unsigned char>(byte) <= ' ';
}

// What two neighbouring bytes may be a sign of: an address, or a code of letters and digits. Wide
// forms of those start with 0xEF, and are signs by themselves.
bool may_spell_secret(char first, char second) {
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
  return (is_letter(second) && (first == '.' || is_digit(first))) ||
         (is_letter(first) && is_digit(second)) || first == '@' || first == '\xEF';
}

// Calls visit(text) for each stretch that may hold an address or a code, with the words round it.
void for_each_suspect(std::string_view text, auto visit) {
  std::size_t begin = 0;
  std::size_t end = 0;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (!may_spell_secret(text[at], text[at + 1])) continue;
    std::size_t from = at;
    for (int word = 0; word <= kWordsAround; ++word) {
      while (from > end && is_blank(text[from - 1])) --from;
      while (from > end && !is_blank(text[from - 1])) --from;
    }
    if (from > end) {
      if (end > begin) visit(text.substr(begin, end - begin));
      begin = from;
    }
    while (at < text.size() && !is_blank(text[at])) ++at;
    end = at;
    for (int word = 0; word < kWordsAround; ++word) {
      while (end < text.size() && is_blank(text[end])) ++end;
      while (end < text.size() && !is_blank(text[end])) ++end;
    }
  }
  if (end > begin) visit(text.substr(begin, end - begin));
}

}  // namespace

// Reading every message again would double the time of training. A plain number shows only in its
// own word and stem, since all other features have its digits as 0.
void forget_private(Experts& experts, const Dataset& data, std::span<const Example> examples) {
  FeatureSpace& space = experts.space();
  const auto forget_in = [&](std::string_view text) {
    for_each_private({text}, space, [&](Id feature) { experts.forget_if_alone(feature); });
  };
  for (const Example& example : examples) {
    const std::string_view text = data.message(example.row).text;
    for_each_suspect(text.substr(0, 4 * FoldedText::kMostCharacters), forget_in);
  }
  space.for_each_word([&](Id feature, std::string_view word) {
    const auto may_be_digit = [](char byte) { return byte <= '9' && (byte < 0 || byte >= '0'); };
    if (experts.count_of(feature).total() != 1 || std::ranges::none_of(word, may_be_digit)) return;
    space.reader().read({word});
    const auto text = space.reader().text().characters();
    if (!std::ranges::contains(text, Kind::kDigit, &Character::kind)) return;
    for (const Feature own : space.reader().features()) {
      if (expert_of(own) <= kStems) experts.forget_if_alone(space.index().find(own));
    }
  });
  for (Id feature = 0; feature < space.size(); ++feature) {
    if (expert_of(space.index().key(feature)) == kHeaders) experts.forget_if_alone(feature);
  }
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
