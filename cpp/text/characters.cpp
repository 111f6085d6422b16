#include "text/characters.hpp"

#include <utf8/checked.h>

#include <algorithm>
#include <array>
#include <memory>

#include "text/arena.hpp"
#include "text/ascii_block.hpp"
#include "text/look_alikes.hpp"
#include "text/unicode.hpp"

namespace spamlab {
namespace {

constexpr Character kSpace = Character::of(' ', Kind::kSpace);
// The longest decomposition in Unicode has 18 characters.
constexpr std::size_t kLongestFolding = 32;

constexpr auto kAscii = [] {
  std::array<Character, 128> table{};
  for (char32_t code = 0; code < table.size(); ++code) {
    Character& character = table[code];
    character = code <= ' ' || code == 127 ? kSpace : Character::of(code, Kind::kSymbol);
    if (code >= '0' && code <= '9') character = Character::of(code, Kind::kDigit);
    if (code >= 'a' && code <= 'z') character = Character::of(code, Kind::kLower);
    if (code >= 'A' && code <= 'Z') character = Character::of(code - 'A' + 'a', Kind::kUpper);
  }
  return table;
}();

// Accents are marks that any script may use. Japanese voicing marks are such too, but they spell.
constexpr const char* kDropped = R"(\p{DI}|(?![\u3099\u309A])\p{sc=Inherited})";

struct KindRule {
  const char* pattern;
  Kind kind;
};

constexpr std::array kKindRules{
    KindRule{R"([\p{White_Space}\p{Cc}])", Kind::kSpace},
    KindRule{R"(\p{M})", Kind::kMark},
    KindRule{R"(\p{Nd})", Kind::kDigit},
    KindRule{R"(\P{L})", Kind::kSymbol},
    KindRule{R"([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao})"
             R"(\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}])",
             Kind::kUnspaced},
    KindRule{R"(\p{Lu})", Kind::kUpper},
};

Kind kind_of(char32_t code) {
  for (const auto [pattern, kind] : kKindRules) {
    if (unicode::matches(code, pattern)) return kind;
  }
  return Kind::kLower;
}

std::vector<Character> work_out_folding(char32_t code) {
  std::vector<Character> folding;
  // Phones type this for an apostrophe.
  if (code == U'’') code = '\'';
  for (const char32_t part : unicode::decompose(code)) {
    if (unicode::matches(part, kDropped)) continue;
    const Kind kind = kind_of(part);
    // Going through upper case unites ß with ss, ς with σ, and ı with i.
    for (const char32_t folded : unicode::to_lower(unicode::to_upper(unicode::to_lower({part})))) {
      folding.push_back(kind == Kind::kSpace ? kSpace : Character::of(folded, kind));
    }
  }
  folding.resize(std::min(folding.size(), kLongestFolding));
  return folding;
}

std::span<const Character> folding_of(char32_t code) {
  struct Entry {
    std::span<const Character> folding;
    bool is_known = false;
  };
  using Page = std::array<Entry, 256>;
  static std::array<std::unique_ptr<Page>, 0x1100> pages;
  static Arena<Character> foldings;

  auto& page = pages[code >> 8];
  if (!page) page = std::make_unique<Page>();
  Entry& entry = (*page)[code & 0xFF];
  if (!entry.is_known) entry = {foldings.keep(work_out_folding(code)), true};
  return entry.folding;
}

// Characters of two bytes that fold to one, once met. Whole alphabets are written in these.
std::array<Character, 0x800> plain_foldings;

[[gnu::noinline]] std::span<const Character> meet(char32_t code, bool folds_look_alikes) {
  // These pass for c, which the σ that they fold to does not.
  static constexpr std::array kLunateSigmas{Character::of(U'ϲ', Kind::kLower),
                                            Character::of(U'ϲ', Kind::kUpper)};
  const auto folding = folding_of(code);
  if (code >= plain_foldings.size()) return folding;
  if (code == U'ϲ' || code == U'Ϲ') {
    return folds_look_alikes ? std::span(kLunateSigmas).subspan(code == U'ϲ' ? 0 : 1, 1) : folding;
  }
  if (folding.size() == 1) plain_foldings[code] = folding.front();
  return folding;
}

// Most texts have the letters of one everyday alphabet, and need no look at their words.
[[gnu::noinline]] bool may_have_look_alikes(std::span<const Character> text) {
  std::uint32_t lowest = ~0U;
  std::uint32_t highest = 0;
  for (const Character character : text) {
    const std::uint32_t code = character.code();
    lowest = std::min(lowest, character.is_letter() ? code : ~0U);
    highest = std::max(highest, character.is_letter() ? code : 0);
  }
  const auto is_within = [&](char32_t first, char32_t last) {
    return lowest >= first && highest <= last;
  };
  return !is_within('a', U'ſ') && !is_within(U'α', U'ω') && !is_within(U'а', U'ԯ');
}

inline char32_t next_code_point(const char*& next, const char* end) {
  const auto lead = static_cast<unsigned char>(*next);
  if (lead >> 5 == 0b110 && end - next >= 2) {
    next += 2;
    return (lead & 0x1FU) << 6 | (static_cast<unsigned char>(next[-1]) & 0x3FU);
  }
  const char* after = next;
  const char32_t code = utf8::next(after, end);
  next = after;
  return code;
}

}  // namespace

void FoldedText::fold(std::string_view utf8, bool folds_look_alikes) {
  // A character of two bytes or more can fold to six per byte.
  const std::size_t limit = std::min(kMostCharacters / 6, utf8.size()) * 6 + 1;
  const std::size_t room = limit + kLongestFolding + 1;
  if (buffer_.size() < room) buffer_.resize(room);
  if (sources_.size() < room) sources_.resize(room);

  Character* const out = buffer_.data();
  Range* const sources = sources_.data();
  out[0] = kSpace;
  std::size_t size = 1;
  bool after_space = true;
  bool is_ascii = true;
  const char* next = utf8.data();
  const char* const end = next + utf8.size();
  const auto offset = [&] { return static_cast<std::uint32_t>(next - utf8.data()); };
  const auto append = [&](Character character, std::uint32_t begin) {
    out[size] = character;
    sources[size] = {begin, offset()};
    const bool is_space = character.bits == kSpace.bits;
    size += static_cast<std::size_t>(!(is_space && after_space));
    after_space = is_space;
  };

  // Returns whether it took anything.
  const auto append_block = [&] {
    const std::uint32_t begin = offset();
    const std::size_t count = ascii_block::fold(next, after_space, out + size);
    ascii_block::note_sources(begin, sources + size);
    next += count;
    size += count;
    after_space = out[size - 1].bits == kSpace.bits;
    if (count == ascii_block::kSize) return true;
    while (after_space && next < end && is_blank(*next)) ++next;
    return offset() > begin;
  };

  while (next < end && size < limit) {
    const std::uint32_t begin = offset();
    if (size + ascii_block::kSize < limit && ascii_block::starts({next, end}) && append_block())
      continue;
    if (const auto byte = static_cast<unsigned char>(*next); byte < kAscii.size()) {
      ++next;
      append(kAscii[byte], begin);
      continue;
    }
    is_ascii = false;
    const char32_t code = next_code_point(next, end);
    if (code < plain_foldings.size() && plain_foldings[code].bits != 0) {
      append(plain_foldings[code], begin);
      continue;
    }
    const auto folding = meet(code, folds_look_alikes);
    for (const Character character : folding) append(character, begin);
    // A dropped accent stays with its letter.
    if (folding.empty()) sources[size - 1].end = offset();
  }
  append(kSpace, offset());
  size_ = size;
  bytes_read_ = offset();
  if (folds_look_alikes && !is_ascii && may_have_look_alikes(characters())) {
    fold_look_alikes({out, size});
  }
}

}  // namespace spamlab
