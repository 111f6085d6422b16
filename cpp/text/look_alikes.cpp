#include "text/look_alikes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "text/look_alike_table.hpp"

namespace spamlab {
namespace {

using Scripts = std::uint8_t;
constexpr Scripts kLatin = 1;
constexpr Scripts kGreek = 2;
constexpr Scripts kCyrillic = 4;
constexpr Scripts kOther = 8;
// Not a script: what passes for Latin even on a close look.
constexpr Scripts kCloseToLatin = 16;
constexpr Scripts kAny = 0xFF;
// The scripts that Latin letters are planted in.
constexpr Scripts kHosts = kGreek | kCyrillic;

constexpr char32_t kFirstGreek = 0x370;
constexpr char32_t kFirstCyrillic = 0x400;
constexpr char32_t kFirstOther = 0x530;

constexpr Scripts script_of(char32_t code) {
  if (code < kFirstCyrillic) return code < kFirstGreek ? kLatin : kGreek;
  return code < kFirstOther ? kCyrillic : kOther;
}

static_assert(std::ranges::is_sorted(kLookAlikes, {}, &LookAlike::code));

// The table as it is downloaded. Columns of small steps compress to half of what rows do.
constexpr auto kColumns = [] {
  struct {
    std::array<std::int16_t, kLookAlikes.size()> steps{};
    std::array<unsigned char, kLookAlikes.size()> latin{};
    std::array<Likeness, kLookAlikes.size()> likeness{};
  } columns;
  for (std::size_t row = 0, before = 0; row < kLookAlikes.size(); ++row) {
    const auto [code, is_capital, latin, likeness] = kLookAlikes[row];
    columns.steps[row] = static_cast<std::int16_t>(code - std::exchange(before, code));
    columns.latin[row] = latin | (is_capital ? 0x80 : 0);
    columns.likeness[row] = likeness;
  }
  return columns;
}();

struct Letter {
  Scripts script = 0;
  Scripts passes_for = 0;
  // In its own case, or 0.
  unsigned char latin = 0;
  Likeness likeness = Likeness::kClose;

  bool is_variant() const { return likeness == Likeness::kVariant; }
};

class Alphabets {
 public:
  void fill() {
    char16_t code = 0;
    for (std::size_t row = 0; row < kLookAlikes.size(); ++row) {
      code += kColumns.steps[row];
      const unsigned char latin = kColumns.latin[row] & 0x7F;
      const unsigned is_capital = kColumns.latin[row] >> 7;
      letters_[2 * code + is_capital] = {.latin = latin, .likeness = kColumns.likeness[row]};
      const bool is_everyday = (code >= U'α' && code <= U'ω') || (code >= U'а' && code <= U'џ');
      char16_t& twin = twins_[latin][script_of(code) / kCyrillic];
      if (is_everyday && (is_capital != 0) == (latin < 'a') && twin == 0) twin = code;
    }
    for (std::uint32_t at = 0; at < letters_.size(); ++at) {
      Letter& letter = letters_[at];
      if (at / 2 >= 'a' && at / 2 <= 'z') letter.latin = at / 2 - at % 2 * ('a' - 'A');
      letter.script = letter.is_variant() ? kLatin : script_of(at / 2);
      letter.passes_for = letter.script | (twins_[letter.latin][0] != 0 ? kGreek : 0) |
                          (twins_[letter.latin][1] != 0 ? kCyrillic : 0);
      if (letter.latin == 0 && letter.script != kLatin) continue;
      letter.passes_for |= letter.likeness == Likeness::kLoose ? kLatin : kLatin | kCloseToLatin;
    }
  }

  Letter of(Character letter) const {
    const std::uint32_t at = 2 * letter.code() + (letter.kind() == Kind::kUpper ? 1 : 0);
    return at < letters_.size() ? letters_[at] : Letter{kOther, kOther};
  }

  Character written_in(Scripts script, unsigned char latin) const {
    return Character::of(script == kLatin ? latin | 0x20 : twins_[latin][script / kCyrillic],
                         latin < 'a' ? Kind::kUpper : Kind::kLower);
  }

 private:
  std::array<Letter, 2 * (kLookAlikes.back().code + 1UZ)> letters_{};
  // For a Latin letter, the Greek and the Cyrillic one that it is planted for.
  std::array<std::array<char16_t, 2>, 128> twins_{};
};

Alphabets alphabets;

struct Word {
  std::span<Character> characters;
  Scripts scripts = 0;
  Scripts passes_for = kAny;

  bool is_mixed() const { return (scripts & (scripts - 1)) != 0; }
  bool can_be(Scripts script) const { return (passes_for & script) != 0; }
  Scripts hosts() const { return scripts & passes_for & kHosts; }
};

// Takes the next word with a letter in it off the text. At the end, gives one with no scripts.
[[gnu::noinline]] Word take_word(std::span<Character>& text) {
  Word word;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at].is_letter()) {
      const Letter letter = alphabets.of(text[at]);
      if (letter.is_variant()) text[at] = alphabets.written_in(kLatin, letter.latin);
      word.scripts |= letter.script;
      word.passes_for &= letter.passes_for;
    } else if (!text[at].in_word()) {
      if (word.scripts != 0) {
        word.characters = text.subspan(begin, at - begin);
        text = text.subspan(at);
        break;
      }
      begin = at + 1;
    }
  }
  return word;
}

// A text's words, counted by what they say of its script.
struct Census {
  std::uint32_t latin = 0;
  // Those of the Latin words that pass for nothing else.
  std::uint32_t only_latin = 0;
  std::uint32_t disguised = 0;
  std::uint32_t foreign = 0;
  // Those of the foreign words that have letters planted in them.
  std::uint32_t planted = 0;
  std::uint32_t doubtful = 0;
  Scripts hosts = 0;

  void count(const Word& word) {
    if (word.scripts == kLatin) {
      ++latin;
      only_latin += word.can_be(kHosts) ? 0 : 1;
    } else if (!word.is_mixed()) {
      ++(word.can_be(kCloseToLatin) ? doubtful : foreign);
    } else if (word.hosts() == 0 || word.can_be(kCloseToLatin)) {
      ++disguised;
    } else if (!word.can_be(kLatin)) {
      ++foreign;
      ++planted;
      hosts |= word.hosts();
    }
  }

  // One Latin word, such as a brand, does not make its neighbours Latin.
  bool is_latin() const {
    return disguised > foreign || (foreign == 0 && latin > 1 && latin >= doubtful);
  }

  // The scripts that the word may belong in, or none to leave it.
  Scripts homes_of(const Word& word) const {
    if (word.scripts == kLatin) {
      return !is_latin() && planted > only_latin ? word.passes_for & hosts : 0;
    }
    const bool has_no_host = word.is_mixed() && word.hosts() == 0;
    const bool is_latin_word =
        is_latin() ? word.can_be(kLatin) || has_no_host : word.can_be(kLatin) && has_no_host;
    return is_latin_word ? kLatin : word.hosts();
  }
};

}  // namespace

void fold_look_alikes(std::span<Character> text) {
  if (alphabets.of(Character::of('a', Kind::kLower)).latin == 0) alphabets.fill();
  Census census;
  bool has_mixed = false;
  std::span<Character> rest = text;
  for (Word word; (word = take_word(rest)).scripts != 0;) {
    census.count(word);
    has_mixed |= word.is_mixed();
  }
  if (!has_mixed && !census.is_latin()) return;

  for (Word word; (word = take_word(text)).scripts != 0;) {
    const Scripts home = std::bit_floor(census.homes_of(word));
    if (home == 0) continue;
    for (Character& character : word.characters) {
      const Letter letter = alphabets.of(character);
      if (letter.latin != 0 && letter.script != home) {
        character = alphabets.written_in(home, letter.latin);
      }
    }
  }
}

}  // namespace spamlab
