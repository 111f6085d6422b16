#include <algorithm>
#include <regex>
#include <set>
#include <vector>

#include "bayes/naive_bayes.hpp"
#include "support.hpp"

using namespace spamlab;
using Words = std::vector<std::string>;

namespace {

Words tokenize_with_regex(std::string text) {
  static const std::regex kelvin("\u212A");
  static const std::regex dotted_i("\u0130");
  static const std::regex word("[a-z0-9']+");
  text = std::regex_replace(std::regex_replace(text, kelvin, "k"), dotted_i, "i\u0307");
  for (char& byte : text) {
    if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
  }
  Words words;
  for (std::sregex_iterator match(text.begin(), text.end(), word), end; match != end; ++match) {
    if (!std::ranges::contains(words, match->str())) words.push_back(match->str());
  }
  return words;
}

std::vector<std::string> spellings(std::string_view text) {
  const WordSet words = tokenize(text);
  std::vector<std::string> spelled;
  for (const Id word : words) spelled.emplace_back(words.spelling(word));
  return spelled;
}

std::span<const Id> distinct_words(Vocabulary& vocabulary, std::string_view text) {
  vocabulary.scanner().scan(text);
  return vocabulary.distinct_runs();
}

}  // namespace

TEST_CASE("tokenize gives the distinct lower-case words, in order") {
  CHECK(spellings("Don't WIN, win £100!") == Words{"don't", "win", "100"});
  CHECK(spellings("").empty());
  CHECK(spellings("привет 中文").empty());
}

TEST_CASE("tokenize lower-cases as Python does") {
  CHECK(spellings("O\u212AAY") == Words{"okay"});
  CHECK(spellings("\u0130STANBUL") == Words{"i", "stanbul"});
}

TEST_CASE("the SIMD tokenizer equals a plain regex on any bytes, at any alignment") {
  std::mt19937 random(1);
  for (int trial = 0; trial < 1500; ++trial) {
    std::string text = testing::random_text(
        random, 60, {"a", "Z", "9", "'", " ", "abcdefgh", "\u212A", "\u0130", "\xB0", "\xE2\x84"});
    for (char& byte : text) {
      if (random() % 16 == 0) byte = static_cast<char>(random());
    }
    const std::size_t offset = random() % 64;
    const std::string shifted = std::string(offset, 'x') + text + "x";
    REQUIRE(spellings(std::string_view(shifted).substr(offset, text.size())) ==
            tokenize_with_regex(text));
  }
}

TEST_CASE("a word of any length may end anywhere in a block") {
  for (std::size_t length = 1; length < 200; ++length) {
    const std::string word(length, 'w');
    REQUIRE(spellings(word) == Words{word});
  }
}

TEST_CASE("an index numbers keys as they come, the blank key too") {
  std::mt19937 random(6);
  std::vector<std::uint32_t> keys(5000);
  for (std::uint32_t& key : keys) key = random() % 900;
  KeyIndex<std::uint32_t> index;
  std::vector<Id> ids(keys.size());
  index.add_all(keys, ids.data());
  for (std::size_t at = 0; at < keys.size(); ++at) REQUIRE(index.key(ids[at]) == keys[at]);
  CHECK(index.size() == std::set(keys.begin(), keys.end()).size());
  CHECK(index.find(900) == kNoId);
}

TEST_CASE("near-copies are matched in blocks as they are one by one") {
  std::mt19937 random(8);
  const Dataset data = testing::random_dataset(random, 500);
  NearCopies plain(data.sketches(), data.size());
  std::vector<Id> expected;
  for (const Row row : data.all_rows()) {
    expected.push_back(plain.one_like(row));
    plain.add({&row, 1});
  }
  CHECK(std::ranges::count(expected, kNoId) < 490);
  CHECK(NearCopies(data.sketches(), data.size()).add_and_match(data.all_rows()) == expected);
}

TEST_CASE("long words that differ late are different words, known or not") {
  const std::string stem(40, 'w');
  Vocabulary vocabulary;
  CHECK(vocabulary.add_words(stem + "a " + stem + "b " + stem + "a").size() == 2);
  const std::string message = stem + "b " + stem + "c " + stem + "d " + stem + "c";
  CHECK(distinct_words(vocabulary, message).size() == 3);
  CHECK(vocabulary.known_words(message).size() == 1);
}

TEST_CASE("looking words up adds none, and still spots repeats") {
  Vocabulary vocabulary;
  vocabulary.add_words("known");
  for (int trial = 0; trial < 10000; ++trial) {
    const std::string stranger = std::to_string(trial) + ' ';
    REQUIRE(distinct_words(vocabulary, std::string(stranger).append("known ").append(stranger))
                .size() == 2);
  }
  CHECK(vocabulary.size() == 1);
}
