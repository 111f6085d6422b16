#include "plain_features.hpp"

#include <utf8.h>

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>
#include <set>

#include "text/hash.hpp"
#include "text/unicode.hpp"

namespace spamlab::plain {
namespace {

using u32 = std::uint32_t;
using u64 = std::uint64_t;

constexpr u64 kGolden = 0x9E3779B97F4A7C15;

u64 mix(u64 hash, u64 value) {
  return ((hash ^ (hash >> 29)) + value) * kGolden;
}

u32 roll(const std::vector<u32>& values) {
  u32 hash = 0;
  for (const u32 value : values) hash = (std::rotl(hash, 5) ^ value) * 0x9E3779B1;
  return hash;
}

u64 join(u64 high, u64 low) {
  return high << 32 | low;
}

Kind kind_of(char32_t code) {
  const auto is = [&](const char* pattern) { return unicode::matches(code, pattern); };
  if (is(R"(\p{White_Space}|\p{Cc})")) return Kind::kSpace;
  if (is(R"(\p{M})")) return Kind::kMark;
  if (is(R"(\p{Nd})")) return Kind::kDigit;
  if (!is(R"(\p{L})")) return Kind::kSymbol;
  if (is(R"(\p{scx=Han}|\p{scx=Hiragana}|\p{scx=Katakana})") ||
      is(R"(\p{sc=Thai}|\p{sc=Lao}|\p{sc=Khmer}|\p{sc=Myanmar}|\p{sc=Tibetan})")) {
    return Kind::kUnspaced;
  }
  return is(R"(\p{Lu})") ? Kind::kUpper : Kind::kLower;
}

Text fold_one(char32_t code) {
  Text text;
  for (const char32_t part : unicode::decompose(code == U'’' ? U'\'' : code)) {
    const bool is_voicing = part == 0x3099 || part == 0x309A;
    if (!is_voicing && unicode::matches(part, R"(\p{DI}|\p{sc=Inherited})")) continue;
    const Kind kind = kind_of(part);
    for (const char32_t folded : unicode::to_lower(unicode::to_upper(unicode::to_lower({part})))) {
      text.push_back({kind == Kind::kSpace ? U' ' : folded, kind});
    }
  }
  return text;
}

Text fold(std::string_view utf8, FeatureRules rules) {
  // Asking the platform is slow.
  static std::map<char32_t, Text> known;
  Text text{{' ', Kind::kSpace}};
  const auto append = [&](Char next) {
    if (next.kind != Kind::kSpace || text.back().kind != Kind::kSpace) text.push_back(next);
  };
  for (const char32_t code : utf8::utf8to32(utf8)) {
    if (text.size() >= 19'999) break;
    if (rules.folds_look_alikes && (code == U'ϲ' || code == U'Ϲ')) {
      append({U'ϲ', kind_of(code)});
      continue;
    }
    if (!known.contains(code)) known[code] = fold_one(code);
    for (const Char next : known[code]) append(next);
  }
  append({' ', Kind::kSpace});
  if (rules.folds_look_alikes) fold_look_alikes(text);
  return text;
}

// Splits the text between neighbours that are not together, and leaves out the spaces.
std::vector<Text> split(const Text& text, bool (*are_together)(Kind, Kind)) {
  std::vector<Text> parts;
  Kind before = Kind::kSpace;
  for (const Char each : text) {
    if (each.kind != Kind::kSpace) {
      if (before == Kind::kSpace || !are_together(before, each.kind)) parts.emplace_back();
      parts.back().push_back(each);
    }
    before = each.kind;
  }
  return parts;
}

std::vector<Text> tokens_of(const Text& text) {
  return split(text, [](Kind first, Kind second) {
    return second == Kind::kMark || (first >= Kind::kLower && second >= Kind::kLower);
  });
}

Char with_zero(Char each) {
  return each.kind == Kind::kDigit ? Char{'0', each.kind} : each;
}

u32 spelling(const Text& token) {
  return roll({std::from_range, token | std::views::transform(&Char::code)});
}

u32 pattern(const Text& token) {
  return spelling({std::from_range, token | std::views::transform(with_zero)});
}

using Hashes = std::vector<u64>;

Hashes pairs(const std::vector<Text>& tokens, FeatureRules rules) {
  if (tokens.empty()) return {};
  std::vector<u32> patterns{1};
  for (const Text& token : tokens) patterns.push_back(pattern(token));
  patterns.push_back(1);
  Hashes hashes;
  for (std::size_t at = 0; at + 1 < patterns.size(); ++at) {
    hashes.push_back(mix(0, join(patterns[at], patterns[at + 1])));
  }
  for (std::size_t at = 1; rules.favours_opening && at + 2 <= 150 && at + 3 < patterns.size();
       ++at) {
    hashes.push_back(mix(mix(1, patterns[at + 1]), join(patterns[at], patterns[at + 2])));
  }
  return hashes;
}

Hashes shapes(const Text& text) {
  Hashes hashes;
  for (const Text& chunk : split(text, [](Kind, Kind) { return true; })) {
    std::vector<u32> shape;
    for (const Text& run : split(chunk, [](Kind first, Kind second) { return first == second; })) {
      const Kind kind = run.front().kind;
      if (kind == Kind::kDigit) hashes.push_back(mix(1, run.size()));
      if (kind == Kind::kSymbol) {
        for (const Char symbol : run) shape.push_back(symbol.code * 256 + 1);
      } else {
        shape.insert(shape.end(), std::min(run.size(), 2UZ), static_cast<u32>(kind));
      }
    }
    hashes.push_back(mix(0, roll(shape)));
  }
  return hashes;
}

Hashes grams(const Text& text) {
  const auto value = [&](std::size_t at) {
    return with_zero(text[at]).code + (static_cast<u32>(text[at].kind) << 24);
  };
  Hashes hashes;
  for (std::size_t at = 0; at < 500 && at + 4 <= text.size(); ++at) {
    const u64 hash =
        mix(join(value(at), value(at + 1)) * kGolden, join(value(at + 2), value(at + 3)));
    if ((hash & 0xC0000000) == 0) hashes.push_back(hash);
  }
  return hashes;
}

Hashes headers(std::string_view lines, FeatureRules rules) {
  const std::set<std::string> telling{"cc",
                                      "content-transfer-encoding",
                                      "content-type",
                                      "errors-to",
                                      "from",
                                      "importance",
                                      "in-reply-to",
                                      "list-id",
                                      "list-unsubscribe",
                                      "message-id",
                                      "mime-version",
                                      "organization",
                                      "precedence",
                                      "received",
                                      "references",
                                      "reply-to",
                                      "return-path",
                                      "sender",
                                      "to",
                                      "user-agent",
                                      "x-mailer",
                                      "x-mimeole",
                                      "x-msmail-priority",
                                      "x-priority"};
  Hashes hashes;
  int count = 0;
  for (const auto each : std::views::split(lines, '\n')) {
    const std::string_view line(each);
    if (!line.contains(':')) continue;
    std::string name(line.substr(0, line.find(':')));
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
    if (!telling.contains(name) || ++count > 200) continue;
    const u64 header = fingerprint(name);
    hashes.push_back(header);
    u64 before = 1;
    for (const Text& token : tokens_of(fold(line.substr(name.size() + 1), rules))) {
      hashes.push_back(mix(header, spelling(token)));
      hashes.push_back(mix(mix(header, before), pattern(token)));
      before = pattern(token);
    }
  }
  return hashes;
}

}  // namespace

std::vector<Feature> features(Message message, FeatureRules rules) {
  while (rules.favours_opening && message.text.size() > 8000) {
    const char* last = message.text.data() + message.text.size();
    utf8::unchecked::prior(last);
    message.text = {message.text.data(), last};
  }
  const Text text = fold(message.text, rules);
  const std::vector<Text> tokens = tokens_of(text);
  const std::vector<Text> early(std::from_range, tokens | std::views::take(1000));
  Hashes words;
  for (const Text& token : tokens) words.push_back(mix(0, spelling(token)));
  Hashes stems;
  for (const Text& token : early | std::views::take(rules.favours_opening ? 150 : 1000)) {
    if (token.size() >= 4) stems.push_back(mix(0, spelling({token.begin(), token.begin() + 4})));
  }
  Text shaped = text;
  while (rules.favours_opening && (shaped.size() > 1500 || shaped.back().kind != Kind::kSpace)) {
    shaped.pop_back();
  }
  const Hashes length{mix(0, std::bit_width(text.size() * text.size()))};

  std::vector<Feature> all;
  u32 expert = 0;
  for (const Hashes& hashes : {words, stems, pairs(early, rules), shapes(shaped), grams(text),
                               length, headers(message.headers, rules)}) {
    for (const u64 hash : hashes) all.push_back(expert << 29 | static_cast<u32>(hash >> 35));
    ++expert;
  }
  return all;
}

}  // namespace spamlab::plain
