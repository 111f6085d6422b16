#include "text/features.hpp"

#include <vector>

#include "support.hpp"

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
