#include "bayes/tuned/guards.hpp"

#include <algorithm>

namespace spamlab {
namespace {

// The start of a long text tells its language.
constexpr std::size_t kMostTokens = 300;
// A letter of an unspaced script says as much as a short word, and a long word no more than this.
constexpr std::uint32_t kUnspacedLetters = 3;
constexpr std::uint32_t kMostLetters = 8;
// One short word that is new says nothing about the language.
constexpr double kMostExcusedLetters = 4;

// Shorter or rarer words are met in other languages by chance.
constexpr std::uint32_t kSpamWordLetters = 4;
constexpr std::uint32_t kSpamWordCount = 5;
constexpr float kSpamWordLogRatio = 1.5;

constexpr double kLeastPassagePenalty = 1.5;
constexpr double kLongestTrusted = 8;

// Numbers, and the parts of an address, are new in any language.
bool is_plain_word(const Token& token, std::span<const Character> text) {
  const std::uint32_t begin = token.characters.begin;
  const Kind kind = text[begin].kind();
  if (kind == Kind::kUnspaced) return true;
  const Character before = text[begin - 1];
  const bool is_in_address = before.kind() == Kind::kSymbol && before.code() < 128 &&
                             text[begin - 2].kind() != Kind::kSpace;
  return kind != Kind::kSymbol && kind != Kind::kDigit && token.hash == token.pattern &&
         !is_in_address;
}

}  // namespace

Familiarity familiarity(const Experts& experts) {
  const FeatureReader& reader = experts.space().reader();
  const auto text = reader.text().characters();
  const auto words = experts.space().token_words();
  const auto ratio_of = experts.ratios(kWords);
  Familiarity letters;
  for (std::size_t at = 0; at < std::min(words.size(), kMostTokens); ++at) {
    const Token& token = reader.tokens()[at];
    const auto [begin, end] = token.characters;
    const ClassCounts count = experts.count_of(words[at]);
    if (end - begin >= kSpamWordLetters && count.spam >= kSpamWordCount && !letters.has_spam_word) {
      letters.has_spam_word = ratio_of(words[at]) > kSpamWordLogRatio;
    }
    if (!is_plain_word(token, text)) continue;
    (count.empty() ? letters.unknown : letters.known) += text[begin].kind() == Kind::kUnspaced
                                                             ? kUnspacedLetters
                                                             : std::min(end - begin, kMostLetters);
  }
  return letters;
}

double Guards::luck(std::size_t length, std::size_t text_length) const {
  const auto in_passages = [&](std::size_t bytes) {
    return static_cast<double>(bytes) / passage_length;
  };
  return std::log(in_passages(text_length) / std::clamp(in_passages(length), 1.0, kLongestTrusted));
}

double Guards::passage_penalty(std::size_t length, std::size_t text_length) const {
  return std::max(kLeastPassagePenalty, penalty + luck(length, text_length));
}

bool Guards::is_unfamiliar(Familiarity familiarity) const {
  const auto [known, unknown, has_spam_word] = familiarity;
  return unknown > kMostExcusedLetters && !has_spam_word &&
         known < least_familiarity * (known + unknown);
}

Guards Guards::toward(const Guards& other, double share) const {
  if (!is_on() || share == 0) return *this;
  return {static_cast<std::uint32_t>(std::lerp(passage_length, other.passage_length, share)),
          std::lerp(penalty, other.penalty, share),
          std::lerp(least_familiarity, other.least_familiarity, share)};
}

void Guards::write(ByteWriter& out) const {
  out.whole(passage_length);
  for (const double value : {penalty, least_familiarity}) out.real(value);
}

Guards Guards::read(ByteReader& in) {
  return {in.whole(1U << 20), in.real(kLargestWeight), in.real(1)};
}

}  // namespace spamlab
