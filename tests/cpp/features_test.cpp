#include "text/features.hpp"

#include <utf8.h>

#include <vector>

#include "plain_features.hpp"
#include "support.hpp"
#include "text/look_alike_table.hpp"
#include "text/unicode.hpp"

using namespace spamlab;
using Words = std::vector<std::string>;

namespace {

Words tokens_of(std::string_view text) {
  FeatureReader reader;
  reader.read({text});
  Words words;
  for (const Token& token : reader.tokens()) reader.append_spelling(token, words.emplace_back());
  return words;
}

std::vector<Feature> features_of(Message message) {
  FeatureReader reader;
  reader.read(message);
  return {std::from_range, reader.features()};
}

// Characters of every kind and every way of folding, and now and then any character at all.
std::string any_text(std::mt19937& random, std::size_t most) {
  std::string text;
  for (auto left = random() % most; left > 0; --left) {
    text += testing::random_text(
        random, 2,
        {" ",      " ",  " ", "\t\r\n", "\u00A0", "\x7F", "a",  "win", "Cash", "FREE", "7",
         "0800",   "٣",  "!", "£",      ".",      "’",    "½",  "ß",   "İ",    "é",    "\u0301",
         "\u200B", "Ａ", "𝐅", "ς",      "при",    "中",   "が", "รี",   "ते",    "한",   "😀"});
    const char32_t code = random() % (random() % 2 == 0 ? 0x2000 : 0x20000);
    if (random() % 8 == 0 && (code < 0xD800 || code > 0xDFFF)) utf8::append(code, text);
  }
  return text;
}

// Short words from few letters, so that every sort of word outnumbers the others in some text.
std::string look_alike_text(std::mt19937& random) {
  constexpr std::u32string_view kLetters = U"aocBkfLøасоВвкжяЬοαΒκλϲϹσօբᴀɴ1ि";
  std::u32string few(2 + random() % 4, ' ');
  for (char32_t& letter : few) letter = kLetters[random() % kLetters.size()];
  std::string text;
  for (auto left = random() % 20; left > 0; --left) {
    utf8::append(random() % 3 == 0 ? U' ' : few[random() % few.size()], text);
  }
  return text;
}

// One reader serves many messages, as it does in a model.
void check_definition(FeatureReader& reader, Message message) {
  CAPTURE(std::string(message.text.substr(0, 200)));
  for (const FeatureRules rules : {FeatureRules{}, FeatureRules{false, false}}) {
    const std::vector<Feature> expected = plain::features(message, rules);
    reader.rules = rules;
    reader.read(message);
    REQUIRE(std::ranges::equal(reader.features(), expected));
    reader.read_with_places(message);
    REQUIRE(std::ranges::equal(reader.features(), expected));
    reader.read_words(message.text);
    const auto words_end = std::ranges::lower_bound(expected, kStems, {}, expert_of);
    REQUIRE(std::ranges::equal(reader.features(), std::span(expected.begin(), words_end)));
  }
}

}  // namespace

TEST_CASE("words of any script are case-folded") {
  CHECK(tokens_of("ПРИВЕТ, Straße ΟΔΟΣ") == Words{"привет", ",", "strasse", "οδοσ"});
  CHECK(tokens_of("ISI İSİ ısı") == Words{"isi", "isi", "isi"});
  CHECK(tokens_of("नमस्ते दुनिया") == Words{"नमस्ते", "दुनिया"});
}

TEST_CASE("each letter of an unspaced script is a token, and so is each emoji") {
  CHECK(tokens_of("中奖ok😀❤️") == Words{"中", "奖", "ok", "😀", "❤"});
  CHECK(tokens_of("ฟรี") == Words{"ฟ", "รี"});
}

TEST_CASE("disguises change no feature") {
  const auto plain = features_of({"FREE cash 100"});
  for (const char* disguised :
       {"ＦＲＥＥ　ｃａｓｈ　１００", "𝐅𝐑𝐄𝐄 𝓬𝓪𝓼𝓱 𝟙𝟘𝟘", "F\u200BRE\u00ADE ca\u2060sh 100",
        "FRÉE ca\u0301sh 100", "  FREE \r\n\tcash 100\n"}) {
    CHECK(features_of({disguised}) == plain);
  }
}

TEST_CASE("headers that record a verdict or a folder give no feature") {
  const auto plain = features_of({"hello", "From: ann@example.com"});
  CHECK(features_of({"hello", "X-Spam-Flag: YES\nfrom: ann@example.com\nX-Gmail-Labels: Spam"}) ==
        plain);
  CHECK(features_of({"hello", "From: bob@example.com"}) != plain);
}

TEST_CASE("the fast features are the plain ones, in short and mixed texts") {
  std::mt19937 random(4);
  FeatureReader reader;
  for (int trial = 0; trial < 1500; ++trial) {
    const std::string text = trial % 2 == 0 ? any_text(random, 30) : look_alike_text(random);
    std::string headers;
    for (auto left = random() % 3; left > 0; --left) {
      headers += testing::random_text(random, 1, {"From:", "x-MAILER: ", "X-Spam: ", "To :", "cc"});
      headers += (trial % 4 == 0 ? look_alike_text(random) : any_text(random, 5)) + '\n';
    }
    check_definition(reader, {text, headers});
  }
}

TEST_CASE("runs of ASCII fold as single characters do, and each character knows its byte") {
  std::mt19937 random(7);
  FeatureReader reader;
  for (int trial = 0; trial < 300; ++trial) {
    std::string text;
    for (auto left = random() % 120; left > 0; --left) {
      text += random() % 40 == 0 ? "£" : std::string(1, static_cast<char>(random() % 128));
    }
    check_definition(reader, {text});
    REQUIRE(reader.text().bytes_read() == text.size());
    for (const Token& token : reader.tokens()) {
      const auto [begin, end] = reader.text().source_of(token.characters);
      std::string spelling;
      reader.append_spelling(token, spelling);
      REQUIRE(tokens_of(text.substr(begin, end - begin)) == Words{spelling});
    }
  }
}

TEST_CASE("the fast features are the plain ones, past every limit") {
  std::mt19937 random(5);
  FeatureReader reader;
  for (const std::size_t bytes : {700, 8'000, 45'000}) {
    std::string text;
    while (text.size() < bytes) text += any_text(random, 30);
    check_definition(reader, {text});
  }
  for (std::size_t letters = 19'996; letters < 20'000; ++letters) {
    check_definition(reader, {std::string(letters, 'a') + "ﷺ b"});
  }
  std::string headers;
  for (int line = 0; line < 210; ++line) headers += "Date: no\nTo: " + std::to_string(line) + '\n';
  check_definition(reader, {"", headers});
}

TEST_CASE("the fast features are the plain ones, for every header and look-alike") {
  FeatureReader reader;
  check_definition(reader, {"",
                            "cc:\ncontent-transfer-encoding:\ncontent-type:\nerrors-to:\nfrom:\n"
                            "importance:\nin-reply-to:\nlist-id:\nlist-unsubscribe:\nmessage-id:\n"
                            "mime-version:\norganization:\nprecedence:\nreceived:\nreferences:\n"
                            "reply-to:\nreturn-path:\nsender:\nto:\nuser-agent:\nx-mailer:\n"
                            "x-mimeole:\nx-msmail-priority:\nx-priority:\nsubject:"});
  for (const LookAlike& row : kLookAlikes) {
    const std::u32string lower{row.code};
    const std::string letter = utf8::utf32to8(row.is_capital ? unicode::to_upper(lower) : lower);
    for (const char* beside : {"", "f", "ж", "λ"}) check_definition(reader, {letter + beside});
  }
}
