#include "bayes/tuned/private_features.hpp"

#include <algorithm>
#include <bit>
#include <xsimd/xsimd.hpp>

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

class PrivateFinder {
 public:
  // Each feature of a header, or that touches a number or an address. Valid until the next call.
  std::span<const Id> find(Message message, FeatureSpace& space);

 private:
  std::vector<std::uint32_t> private_before_;
  std::vector<Feature> features_;
  std::vector<Id> ids_;
};

std::span<const Id> PrivateFinder::find(Message message, FeatureSpace& space) {
  FeatureReader& reader = space.reader();
  reader.read_with_places(message);
  const auto text = reader.text().characters();
  private_before_.assign(text.size() + 1, 0);
  for (std::uint32_t begin = 0, end = 0; begin < text.size(); begin = end) {
    bool is_private = false;
    do {
      is_private |= is_sign_of_privacy(text, end++);
    } while (end < text.size() && !ends_chunk(text[end - 1], text[end]));
    for (std::uint32_t at = begin; at < end; ++at) {
      private_before_[at + 1] = private_before_[at] + static_cast<std::uint32_t>(is_private);
    }
  }
  features_.resize(reader.features().size());
  std::size_t count = 0;
  for (std::size_t at = 0; const Feature feature : reader.features()) {
    const auto [begin, end] = reader.place(at++);
    features_[count] = feature;
    count += static_cast<std::size_t>(expert_of(feature) == kHeaders ||
                                      private_before_[end] > private_before_[begin]);
  }
  ids_.resize(count);
  space.index().find_all(std::span(features_).first(count), ids_.data());
  return ids_;
}

// Where two neighbouring bytes may be part of an address, or of a code of letters and digits. Wide
// forms of those start with 0xEF. Returns the text's size if there is no such place from `at` on.
std::size_t next_sign(std::string_view text, std::size_t at) {
  using Bytes = xsimd::batch<std::uint8_t>;
  const auto is_digit = [](Bytes bytes) { return bytes - Bytes('0') < Bytes(10); };
  const auto is_letter = [](Bytes bytes) { return (bytes | Bytes(0x20)) - Bytes('a') < Bytes(26); };
  for (; at < text.size(); at += Bytes::size) {
    std::array<std::uint8_t, Bytes::size + 1> last{};
    const auto* start = reinterpret_cast<const std::uint8_t*>(&text[at]);
    if (text.size() - at < last.size()) {
      std::copy_n(start, text.size() - at, last.begin());
      start = last.data();
    }
    const Bytes first = Bytes::load_unaligned(start);
    const Bytes second = Bytes::load_unaligned(start + 1);
    const auto signs = (is_letter(second) & ((first == Bytes('.')) | is_digit(first))) |
                       (is_letter(first) & is_digit(second)) | (first == Bytes('@')) |
                       (first == Bytes(0xEF));
    if (xsimd::any(signs)) return at + std::countr_zero(signs.mask());
  }
  return text.size();
}

// Steps back over `count` words, but not past `least`.
std::size_t words_before(std::string_view text, std::size_t at, int count, std::size_t least) {
  for (; count > 0; --count) {
    while (at > least && is_blank(text[at - 1])) --at;
    while (at > least && !is_blank(text[at - 1])) --at;
  }
  return at;
}

std::size_t words_after(std::string_view text, std::size_t at, int count) {
  for (; count > 0; --count) {
    while (at < text.size() && is_blank(text[at])) ++at;
    while (at < text.size() && !is_blank(text[at])) ++at;
  }
  return at;
}

// Calls visit(text) for each stretch that may hold an address or a code, with the words round it.
void for_each_suspect(std::string_view text, auto visit) {
  std::size_t begin = 0;
  std::size_t end = 0;
  for (std::size_t at = next_sign(text, 0); at < text.size(); at = next_sign(text, at)) {
    const std::size_t from = words_before(text, at, kWordsAround + 1, end);
    if (from > end) {
      if (end > begin) visit(text.substr(begin, end - begin));
      begin = from;
    }
    while (at < text.size() && !is_blank(text[at])) ++at;
    end = words_after(text, at, kWordsAround);
  }
  if (end > begin) visit(text.substr(begin, end - begin));
}

}  // namespace

// Reading every message again would double the time of training. A plain number shows only in its
// own word and stem, since all other features have its digits as 0.
[[gnu::noinline]] void forget_private(Experts& experts, const Dataset& data,
                                      std::span<const Example> examples) {
  FeatureSpace& space = experts.space();
  PrivateFinder finder;
  // Footers and signatures come again and again.
  KeyIndex<std::uint64_t> done;
  const auto forget_in = [&](std::string_view text) {
    const std::size_t before = done.size();
    if (done.add(fingerprint(text)) < before) return;
    for (const Id feature : finder.find({text}, space)) experts.forget_if_alone(feature);
  };
  for_each_example(data, examples, [&](const Example& example) {
    const std::string_view text = data.message(example.row).text;
    for_each_suspect(space.reader().rules.readable(text), forget_in);
  });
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
  if (!experts.has_headers()) return;
  for (Id feature = 0; feature < space.size(); ++feature) {
    if (expert_of(space.index().key(feature)) == kHeaders) experts.forget_if_alone(feature);
  }
}

MessageFeatures without_private(MessageFeatures features, Message message, FeatureSpace& space,
                                std::vector<Id>& kept) {
  KeyIndex<Id> dropped;
  PrivateFinder finder;
  for (const Id feature : finder.find(message, space)) dropped.add(feature);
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
