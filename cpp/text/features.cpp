#include "text/features.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "text/hash.hpp"
#include "text/mail_headers.hpp"

namespace spamlab {
namespace {

using Characters = std::span<const Character>;
using Tokens = std::span<const Token>;

constexpr std::uint32_t kStemLength = 4;
constexpr std::uint32_t kGramLength = 4;
// Grams are the costliest features, and further on they add nothing to the words.
constexpr std::uint32_t kMostGrams = 500;
// Further on, the words alone are enough.
constexpr std::size_t kMostEarlyTokens = 1000;
// Passages take care of the rest.
constexpr std::size_t kMostBytes = 8000;
// Past the opening, stems, triples and shapes cost time and drown the words.
constexpr std::size_t kOpeningTokens = 150;
constexpr std::size_t kOpeningCharacters = 1500;
// Stands for the start or the end of the message in a pair.
constexpr std::uint64_t kEdge = 1;

// For each kind of character, a bit for each kind that continues its token.
constexpr auto kJoins = [] {
  constexpr auto bit = [](Kind kind) { return 1U << std::to_underlying(kind); };
  constexpr unsigned word =
      bit(Kind::kLower) | bit(Kind::kUpper) | bit(Kind::kDigit) | bit(Kind::kMark);
  return std::array<unsigned, 7>{0, bit(Kind::kMark), bit(Kind::kMark), word, word, word, word};
}();

constexpr std::uint32_t roll(std::uint32_t hash, std::uint32_t value) {
  return (std::rotl(hash, 5) ^ value) * 0x9E3779B1;
}

// Each function below calls emit(hash, place) for one expert's features. A third argument of false
// withdraws the feature, where a branch would be mispredicted.

constexpr Feature feature_of(Expert expert, std::uint64_t hash) {
  return Feature{expert} << kFeatureHashBits |
         static_cast<Feature>(hash >> (64 - kFeatureHashBits));
}

void emit_words(Tokens tokens, auto emit) {
  for (const Token& token : tokens) emit(mix(0, token.hash), token.characters);
}

void emit_stems(Characters text, Tokens tokens, auto emit) {
  for (const Token& token : tokens) {
    const auto [begin, end] = token.characters;
    if (begin + kStemLength > text.size()) break;
    std::uint32_t hash = 0;
#pragma clang loop unroll(full)
    for (std::uint32_t at = 0; at < kStemLength; ++at) hash = roll(hash, text[begin + at].code());
    emit(mix(0, hash), token.characters, end - begin >= kStemLength);
  }
}

void emit_pairs(Tokens tokens, auto emit) {
  if (tokens.empty()) return;
  std::uint64_t before = kEdge;
  std::uint32_t begin = tokens.front().characters.begin;
  for (const Token& token : tokens) {
    emit(mix(0, before << 32 | token.pattern), Range{begin, token.characters.end});
    before = token.pattern;
    begin = token.characters.begin;
  }
  emit(mix(0, before << 32 | kEdge), tokens.back().characters);
}

void emit_triples(Tokens tokens, auto emit) {
  for (std::size_t at = 2; at < tokens.size(); ++at) {
    const Token& first = tokens[at - 2];
    const std::uint64_t outer = std::uint64_t{first.pattern} << 32 | tokens[at].pattern;
    emit(mix(mix(kEdge, tokens[at - 1].pattern), outer),
         Range{first.characters.begin, tokens[at].characters.end});
  }
}

// Up to a space, so that no shape is cut.
Characters opening_of(Characters text) {
  std::size_t size = std::min(text.size(), kOpeningCharacters);
  while (text[size - 1].kind() != Kind::kSpace) --size;
  return text.first(size);
}

// "WIN £1000!" has the shapes "AA" and "£00!", and a run of four digits.
void emit_shapes(Characters text, auto emit) {
  std::uint32_t hash = 0;
  std::uint32_t begin = 1;
  std::uint32_t run = 0;
  for (std::uint32_t at = 1; at + 1 < text.size(); ++at) {
    const Kind kind = text[at].kind();
    const Kind next = text[at + 1].kind();
    const auto is_symbol = static_cast<std::uint32_t>(kind == Kind::kSymbol);
    const std::uint32_t shape = text[at].bits & (0xFF000000 | -is_symbol);
    // The third of a kind and those after it leave the hash as it is.
    const std::uint32_t counts = static_cast<std::uint32_t>(run < 2) | is_symbol;
    hash ^= (hash ^ roll(hash, shape >> 24 | shape << 8)) & -counts;
    ++run;
    if (kind == Kind::kDigit && next != kind) emit(mix(kEdge, run), Range{at + 1 - run, at + 1});
    run &= -static_cast<std::uint32_t>(next == kind);
    emit(mix(0, hash), Range{begin, at + 1}, next == Kind::kSpace);

    const std::uint32_t restarts = -static_cast<std::uint32_t>(kind == Kind::kSpace);
    hash &= ~restarts;
    begin += (at + 1 - begin) & restarts;
  }
}

// Unlike the words, grams keep their case. They overlap so much that the quarter whose hash has two
// zeros says as much as all of them.
void emit_grams(Characters text, auto emit) {
  const auto end = std::min<std::uint32_t>(text.size(), kMostGrams + kGramLength - 1);
  std::array<std::uint32_t, kMostGrams + kGramLength> plain;
  for (std::uint32_t at = 0; at < end; ++at) plain[at] = text[at].with_digit_as_zero().bits;
  const auto two_at = [&](std::uint32_t at) {
    return std::rotl(load_eight_bytes(reinterpret_cast<const char*>(&plain[at])), 32);
  };
  for (std::uint32_t at = 0; at + kGramLength <= end; ++at) {
    const std::uint64_t hash = mix(two_at(at) * kGoldenRatio, two_at(at + 2));
    emit(hash, Range{at, at + kGramLength}, (hash >> 30 & 3) == 0);
  }
}

// Two buckets for each doubling of the length.
void emit_length(Characters text, auto emit) {
  const std::uint64_t length = text.size();
  emit(mix(0, std::bit_width(length * length)), Range{});
}

void emit_header(const HeaderLine& line, Tokens tokens, auto emit) {
  const std::uint64_t name = fingerprint(line.name);
  emit(name, line.bytes);
  std::uint64_t before = kEdge;
  for (const Token& token : tokens) {
    emit(mix(name, token.hash), line.bytes);
    emit(mix(mix(name, before), token.pattern), line.bytes);
    before = token.pattern;
  }
}

}  // namespace

// Every character writes the token so far, and the last one of a token moves on. That costs less
// than a mispredicted branch at each token's end.
void FeatureReader::Tokenized::split() {
  const Characters text = folded.characters();
  if (buffer.size() < text.size()) buffer.resize(text.size());
  Token* const out = buffer.data();
  std::size_t finished = 0;
  Token token{{1, 1}, 0, 0};
  for (std::uint32_t at = 1; at + 1 < text.size(); ++at) {
    const Character character = text[at];
    token.characters.end = at + 1;
    token.hash = roll(token.hash, character.code());
    token.pattern = roll(token.pattern, character.with_digit_as_zero().code());
    out[finished] = token;

    const std::uint32_t goes_on =
        kJoins[std::to_underlying(character.kind())] >> std::to_underlying(text[at + 1].kind()) & 1;
    finished += (goes_on ^ 1) & static_cast<std::uint32_t>(character.kind() != Kind::kSpace);
    token.hash &= -goes_on;
    token.pattern &= -goes_on;
    token.characters.begin += (at + 1 - token.characters.begin) & (goes_on - 1);
  }
  count = finished;
}

std::string_view FeatureRules::readable(std::string_view text) const {
  std::size_t size = std::min(text.size(), favours_opening ? kMostBytes : text.size());
  while (size < text.size() && continues_character(text[size])) --size;
  return text.substr(0, size);
}

void FeatureReader::read_text(std::string_view text) {
  text_.folded.fold(rules.readable(text), rules.folds_look_alikes);
  text_.split();
}

template <bool kNotesPlaces>
void FeatureReader::read_message(Message message) {
  std::uint32_t count = 0;
  const auto make_room = [&](std::size_t more) {
    if (features_.size() < count + more) features_.resize(2 * (count + more));
    if (kNotesPlaces) places_.resize(features_.size());
  };
  const auto run = [&](Expert expert, auto emit_all) {
    Feature* const out = features_.data();
    std::uint32_t at = count;
    emit_all([&](std::uint64_t hash, [[maybe_unused]] Range place, bool is_kept = true) {
      if constexpr (kNotesPlaces) places_[at] = place;
      out[at] = feature_of(expert, hash);
      at += static_cast<std::uint32_t>(is_kept);
    });
    ends_[expert] = count = at;
  };

  read_text(message.text);
  const Characters text = text_.folded.characters();
  const Tokens tokens = text_.tokens();
  const Tokens early = tokens.first(std::min(tokens.size(), kMostEarlyTokens));
  const Tokens opening =
      rules.favours_opening ? early.first(std::min(early.size(), kOpeningTokens)) : early;
  // Each kind of feature is at most as many as the characters.
  make_room((kExpertCount + 1) * text.size());
  run(kWords, [&](auto emit) { emit_words(tokens, emit); });
  run(kStems, [&](auto emit) { emit_stems(text, opening, emit); });
  run(kPairs, [&](auto emit) { emit_pairs(early, emit); });
  if (rules.favours_opening) run(kPairs, [&](auto emit) { emit_triples(opening, emit); });
  run(kShapes,
      [&](auto emit) { emit_shapes(rules.favours_opening ? opening_of(text) : text, emit); });
  run(kGrams, [&](auto emit) { emit_grams(text, emit); });
  run(kLength, [&](auto emit) { emit_length(text, emit); });

  ends_[kHeaders] = count;
  for (const HeaderLine& line : telling_headers(message.headers)) {
    header_.folded.fold(line.value, rules.folds_look_alikes);
    header_.split();
    make_room(1 + 2 * header_.count);
    run(kHeaders, [&](auto emit) { emit_header(line, header_.tokens(), emit); });
  }
}

void FeatureReader::read(Message message) {
  read_message<false>(message);
}

void FeatureReader::read_with_places(Message message) {
  read_message<true>(message);
}

void FeatureReader::read_words(std::string_view text) {
  read_text(text);
  if (features_.size() < text_.count) features_.resize(2 * text_.count);
  Feature* out = features_.data();
  emit_words(tokens(), [&](std::uint64_t hash, Range) { *out++ = feature_of(kWords, hash); });
  ends_.fill(text_.count);
}

void FeatureReader::append_spelling(const Token& token, std::string& utf8) const {
  const auto [begin, end] = token.characters;
  utf8.resize_and_overwrite(
      utf8.size() + 4 * (end - begin), [&, size = utf8.size()](char* first, std::size_t) {
        char* next = first + size;
        for (const Character character : text().characters().subspan(begin, end - begin)) {
          next = utf8::unchecked::append(character.code(), next);
        }
        return next - first;
      });
}

}  // namespace spamlab
