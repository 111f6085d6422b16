#include "text/features.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <bit>
#include <iterator>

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
// Stands for the start or the end of the message in a pair.
constexpr std::uint64_t kEdge = 1;

// Each function below calls emit(hash, place) for one expert's features.

void emit_words(Tokens tokens, auto emit) {
  for (const Token& token : tokens) emit(token.hash, token.characters);
}

void emit_stems(Characters text, Tokens tokens, auto emit) {
  for (const Token& token : tokens) {
    const auto [begin, end] = token.characters;
    if (end - begin < kStemLength) continue;
    std::uint64_t hash = 0;
    for (std::uint32_t at = 0; at < kStemLength; ++at) hash = mix(hash, text[begin + at].code());
    emit(hash, token.characters);
  }
}

void emit_pairs(Tokens tokens, auto emit) {
  if (tokens.empty()) return;
  std::uint64_t before = kEdge;
  std::uint32_t begin = tokens.front().characters.begin;
  for (const Token& token : tokens) {
    emit(mix(before, token.pattern), Range{begin, token.characters.end});
    before = token.pattern;
    begin = token.characters.begin;
  }
  emit(mix(before, kEdge), tokens.back().characters);
}

// "WIN £1000!" has the shapes "AA" and "£00!", and a run of four digits.
void emit_shapes(Characters text, auto emit) {
  constexpr std::uint64_t kDigitRun = 2;
  for (std::uint32_t at = 1; at < text.size(); ++at) {
    const std::uint32_t begin = at;
    std::uint64_t hash = 0;
    while (text[at].kind() != Kind::kSpace) {
      const std::uint32_t run_begin = at;
      const Character first = text[at++];
      if (first.kind() == Kind::kSymbol) {
        hash = mix(hash, first.bits);
        continue;
      }
      while (text[at].kind() == first.kind()) ++at;
      const std::uint32_t run = at - run_begin;
      hash = mix(hash, Character::of(std::min(run, 2U), first.kind()).bits);
      if (first.kind() == Kind::kDigit) emit(mix(mix(0, kDigitRun), run), Range{run_begin, at});
    }
    emit(hash, Range{begin, at});
  }
}

// Unlike the words, grams keep their case.
void emit_grams(Characters text, auto emit) {
  const auto end = std::min<std::uint32_t>(text.size(), kMostGrams + kGramLength - 1);
  std::uint64_t older = 0;
  std::uint64_t newer = 0;
  for (std::uint32_t at = 0; at < end; ++at) {
    older = older << 32 | newer >> 32;
    newer = newer << 32 | text[at].with_digit_as_zero().bits;
    if (at + 1 >= kGramLength) emit(mix(mix(0, older), newer), Range{at + 1 - kGramLength, at + 1});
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

void FeatureReader::Tokenized::split() {
  const Characters text = folded.characters();
  if (buffer.size() < text.size()) buffer.resize(text.size());
  Token* out = buffer.data();
  // The closing space ends every inner loop.
  for (std::uint32_t at = 1; at < text.size();) {
    const std::uint32_t begin = at;
    std::uint64_t hash = 0;
    std::uint64_t pattern = 0;
    const auto take = [&] {
      hash = mix(hash, text[at].code());
      pattern = mix(pattern, text[at].with_digit_as_zero().code());
      ++at;
    };
    take();
    if (text[begin].in_word()) {
      while (text[at].in_word()) take();
    } else {
      while (text[at].kind() == Kind::kMark) take();
    }
    *out++ = {{begin, at}, hash, pattern};
    at += static_cast<std::uint32_t>(text[at].kind() == Kind::kSpace);
  }
  count = out - buffer.data();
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
    emit_all([&](std::uint64_t hash, [[maybe_unused]] Range place) {
      if constexpr (kNotesPlaces) places_[at] = place;
      out[at++] = Feature{expert} << kFeatureHashBits |
                  static_cast<Feature>(hash >> (64 - kFeatureHashBits));
    });
    ends_[expert] = count = at;
  };

  kNotesPlaces ? text_.folded.fold_with_sources(message.text) : text_.folded.fold(message.text);
  text_.split();
  const Characters text = text_.folded.characters();
  const Tokens tokens = text_.tokens();
  // No expert has more features than there are characters.
  make_room(kExpertCount * text.size());
  run(kWords, [&](auto emit) { emit_words(tokens, emit); });
  run(kStems, [&](auto emit) { emit_stems(text, tokens, emit); });
  run(kPairs, [&](auto emit) { emit_pairs(tokens, emit); });
  run(kShapes, [&](auto emit) { emit_shapes(text, emit); });
  run(kGrams, [&](auto emit) { emit_grams(text, emit); });
  run(kLength, [&](auto emit) { emit_length(text, emit); });

  ends_[kHeaders] = count;
  for (const HeaderLine& line : telling_headers(message.headers)) {
    header_.folded.fold(line.value);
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

void FeatureReader::append_spelling(const Token& token, std::string& utf8) const {
  for (std::uint32_t at = token.characters.begin; at < token.characters.end; ++at) {
    utf8::unchecked::append(text().characters()[at].code(), std::back_inserter(utf8));
  }
}

}  // namespace spamlab
