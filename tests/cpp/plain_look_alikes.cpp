#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "plain_features.hpp"
#include "text/look_alike_table.hpp"

namespace spamlab::plain {
namespace {

enum Script : std::uint8_t { kLatin, kGreek, kCyrillic, kOther };

// A word's letters, in place in the text.
using Word = std::vector<Char*>;

Script script_of(const Char* letter) {
  if (letter->code < 0x370) return kLatin;
  if (letter->code < 0x400) return kGreek;
  return letter->code < 0x530 ? kCyrillic : kOther;
}

const LookAlike* row_of(const Char* letter) {
  for (const LookAlike& row : kLookAlikes) {
    if (char32_t{row.code} == letter->code && row.is_capital == (letter->kind == Kind::kUpper))
      return &row;
  }
  return nullptr;
}

Char latin_of(const LookAlike& row) {
  return {static_cast<char32_t>(std::tolower(row.latin)),
          std::isupper(row.latin) != 0 ? Kind::kUpper : Kind::kLower};
}

std::optional<Char> written_in(Script script, const Char* letter) {
  if (script_of(letter) == script) return *letter;
  const LookAlike* const own = row_of(letter);
  const Char latin = own != nullptr ? latin_of(*own) : *letter;
  if (script == kLatin) return own != nullptr ? std::optional(latin) : std::nullopt;
  const auto [first, last] = script == kGreek ? std::pair(u'α', u'ω') : std::pair(u'а', u'џ');
  for (const LookAlike& row : kLookAlikes) {
    if (row.code >= first && row.code <= last && row.is_capital == (latin.kind == Kind::kUpper) &&
        latin_of(row).code == latin.code && latin_of(row).kind == latin.kind) {
      return Char{row.code, latin.kind};
    }
  }
  return std::nullopt;
}

bool can_be(Script script, const Word& word) {
  return std::ranges::all_of(word,
                             [&](auto* each) { return written_in(script, each).has_value(); });
}

bool has(Script script, const Word& word) {
  return std::ranges::contains(word, script, script_of);
}

bool is_mixed(const Word& word) {
  return std::ranges::any_of(word,
                             [&](auto* each) { return script_of(each) != script_of(word[0]); });
}

bool is_latin(const Word& word) {
  return has(kLatin, word) && !is_mixed(word);
}

bool is_close(const Word& word) {
  return std::ranges::all_of(word, [](auto* each) {
    return script_of(each) == kLatin ||
           (row_of(each) != nullptr && row_of(each)->likeness == Likeness::kClose);
  });
}

std::set<Script> hosts_of(const Word& word) {
  std::set<Script> hosts;
  for (const Script script : {kGreek, kCyrillic}) {
    if (has(script, word) && can_be(script, word)) hosts.insert(script);
  }
  return hosts;
}

bool is_hostless(const Word& word) {
  return is_mixed(word) && hosts_of(word).empty();
}

bool is_disguised(const Word& word) {
  return is_hostless(word) || (is_mixed(word) && is_close(word));
}

bool is_planted(const Word& word) {
  return is_mixed(word) && !is_hostless(word) && !can_be(kLatin, word);
}

bool is_foreign(const Word& word) {
  return is_planted(word) || (!is_mixed(word) && !is_close(word));
}

bool is_doubtful(const Word& word) {
  return !is_mixed(word) && !is_latin(word) && is_close(word);
}

bool is_only_latin(const Word& word) {
  return is_latin(word) && !can_be(kGreek, word) && !can_be(kCyrillic, word);
}

bool becomes_latin(const Word& word, bool is_latin_text) {
  return is_latin_text ? can_be(kLatin, word) || is_hostless(word)
                       : can_be(kLatin, word) && is_hostless(word);
}

void rewrite(const Word& word, Script script) {
  for (Char* letter : word) *letter = written_in(script, letter).value_or(*letter);
}

std::vector<Word> words_of(Text& text) {
  std::vector<Word> words(1);
  for (Char& each : text) {
    if (each.kind < Kind::kLower) words.emplace_back();
    if (each.kind == Kind::kLower || each.kind == Kind::kUpper) words.back().push_back(&each);
  }
  std::erase(words, Word{});
  return words;
}

}  // namespace

void fold_look_alikes(Text& text) {
  for (Char& each : text) {
    const LookAlike* const row = row_of(&each);
    if (row != nullptr && row->likeness == Likeness::kVariant) each = latin_of(*row);
  }
  const std::vector<Word> words = words_of(text);
  const auto count = [&](auto is) { return std::ranges::count_if(words, is); };
  const bool is_latin_text =
      count(is_disguised) > count(is_foreign) ||
      (count(is_foreign) == 0 && count(is_latin) > 1 && count(is_latin) >= count(is_doubtful));
  std::set<Script> planted_in;
  if (!is_latin_text && count(is_planted) > count(is_only_latin)) {
    for (const Word& word : words) {
      if (is_planted(word)) planted_in.merge(hosts_of(word));
    }
  }

  for (const Word& word : words) {
    std::set<Script> homes = is_latin(word) ? planted_in : hosts_of(word);
    std::erase_if(homes, [&](Script script) { return !can_be(script, word); });
    if (becomes_latin(word, is_latin_text)) {
      rewrite(word, kLatin);
    } else if (!homes.empty()) {
      rewrite(word, homes.contains(kCyrillic) ? kCyrillic : kGreek);
    }
  }
}

}  // namespace spamlab::plain
