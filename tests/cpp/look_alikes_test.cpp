#include <utf8.h>

#include "bayes/model.hpp"
#include "support.hpp"
#include "text/features.hpp"

using namespace spamlab;

namespace {

// The folded text, with ^ before each capital.
std::string folded(std::string_view text, bool folds_look_alikes = true) {
  FoldedText folding;
  folding.fold(text, folds_look_alikes);
  std::string utf8;
  for (const Character character : folding.characters()) {
    if (character.kind() == Kind::kUpper) utf8 += '^';
    utf8::append(character.code(), utf8);
  }
  return utf8;
}

struct Disguise {
  std::u32string_view from;
  std::u32string_view to;

  std::string of(std::string_view text, unsigned percent, std::mt19937& random) const {
    std::u32string letters = utf8::utf8to32(text);
    for (char32_t& letter : letters) {
      if (from.contains(letter) && random() % 100 < percent) letter = to[from.find(letter)];
    }
    return utf8::utf32to8(letters);
  }
};

constexpr Disguise kCyrillic{U"aceopxyijsdhABCEHIJKMOPSTX", U"асеорхуіјѕԁһАВСЕНІЈКМОРЅТХ"};
constexpr Disguise kGreek{U"acikoptuvABCEHIKMNOPTXYZ", U"αϲικορτυνΑΒϹΕΗΙΚΜΝΟΡΤΧΥΖ"};
constexpr Disguise kSmallCapitals{U"abcdefghijklmnopqrstuvwyz", U"ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ"};
constexpr Disguise kPlanted{U"асеорхуАВСЕНКМОРТХ", U"aceopxyABCEHKMOPTX"};

void check_undone(const Disguise& disguise, std::string_view text) {
  std::mt19937 random(20);
  for (unsigned percent = 10; percent <= 100; percent += 10) {
    for (int trial = 0; trial < 20; ++trial) {
      REQUIRE(folded(disguise.of(text, percent, random)) == folded(text, false));
    }
  }
}

}  // namespace

TEST_CASE("look-alikes in Latin text fold to the letters that they stand for, at any rate") {
  for (const Disguise& disguise : {kCyrillic, kGreek, kSmallCapitals}) {
    check_undone(disguise, "Claim a FREE copy of our Big Cash Book, I say: 150p a week, ACT NOW");
  }
  CHECK(folded("send а сору today") == " send a copy today ");
  CHECK(folded("сοру ғʀᴇᴇ mоnеу") == " copy free money ");
}

TEST_CASE("Latin letters planted in Russian or Greek fold to that script") {
  check_undone(kPlanted, "Срочно! Ваша карта заблокирована, перевод уже готов, звоните нам");
  CHECK(folded("a пepeвoд c кapты") == " а перевод с карты ");
  CHECK(folded("Kερδίστε δώρo τώρα") == folded("Κερδίστε δώρο τώρα", false));
}

TEST_CASE("real words of other languages stay as they are, beside English too") {
  for (const char* text :
       {"а у нас всё хорошо", "а с", "ID ресурса", "Έργο Glade", "ВСЕ НА МОРЕ",
        "Купи iPhone с Apple Pay, а не Samsung", "the Russian for no is нет", "ok, а ты?",
        "Витамин C и тип A", "Він і я", "ναι", "Το νέο Windows update για να δεις", "ΚΑΙ ΤΟ ΝΕΟ",
        "Işık ılık, çağrı", "Łódź på øya", "Բարեւ, ուր ես", "iPhone을 샀어요"}) {
    CHECK(folded(text) == folded(text, false));
  }
}

TEST_CASE("a real Russian word does not shield the disguised words beside it") {
  CHECK(folded("Frее саsh fоr а wееk жди") == " ^free cash for a week жди ");
  CHECK(folded("frее для всех наших клиентов") == " free для всех наших клиентов ");
}

TEST_CASE("the rules of format 1 leave look-alikes alone") {
  CHECK(folded("ϲаsh ᴡɪɴ") == " cash win ");
  CHECK(folded("ϲаsh ᴡɪɴ", false) == " σаsh ᴡɪɴ ");
}

TEST_CASE("disguised spam gets the same score, and reasons that point at its own bytes") {
  std::mt19937 random(21);
  const Dataset data = testing::random_dataset(random, 200);
  const auto model = train_model({data, data.all_rows()}, {});
  for (const Disguise& disguise : {kCyrillic, kGreek, kSmallCapitals}) {
    std::vector<std::string> words;
    std::string text;
    for (const char* word : {"WIN", "the", "cash", "prize", "now"}) {
      text += words.emplace_back(disguise.of(word, 70, random)) + ' ';
    }
    const Explanation explanation = model->explain({text});
    CHECK(explanation.log_odds == model->log_odds({"WIN the cash prize now"}));
    REQUIRE(explanation.pieces.size() == words.size());
    for (std::size_t at = 0; at < words.size(); ++at) {
      const auto [begin, end] = explanation.pieces[at].bytes;
      CHECK(text.substr(begin, end - begin) == words[at]);
    }
  }
}
