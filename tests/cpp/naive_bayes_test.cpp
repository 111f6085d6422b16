#include "bayes/naive_bayes.hpp"

#include <algorithm>

#include "bayes/errors.hpp"
#include "bayes/words/word_model.hpp"
#include "support.hpp"

using namespace spamlab;
using doctest::Approx;

namespace {

Dataset three_messages() {
  return testing::dataset_of({{"win cash cash", true}, {"lunch", false}, {"win lunch", false}});
}

}  // namespace

TEST_CASE("the five functions give the numbers worked out by hand") {
  const Dataset data = three_messages();
  const WordCounts counts = count_words({data, data.all_rows()});
  CHECK(counts.by_word == std::vector<ClassCounts>{{1, 1}, {1, 0}, {0, 2}});

  const WordProbs probs = word_probabilities(counts, 1, 2);
  CHECK(probs.rows[probs.row_of_word[1]].spam == Approx(1.5 / 2));
  CHECK(probs.rows[probs.row_of_word[1]].non_spam == Approx(0.5 / 3));

  const double spam = 0.75 * 0.25;
  const double ham = (0.5 / 3) * (0.5 / 3);
  CHECK(spam_probability(probs, "cash unseen unseen", 1, 2) == Approx(spam / (spam + ham)));
  CHECK(naiveBayes_classify(probs, "cash", 1, 2) == "spam");
  CHECK(naiveBayes_classify(probs, "lunch", 1, 2) == "ham");
  CHECK(spam_probability(probs, "?!", 1, 2) == 0.5);
  CHECK(naiveBayes_classify(probs, "?!", 1, 2) == "ham");
}

TEST_CASE("k must be finite and above 0") {
  for (const double k : {0.0, -1.0, HUGE_VAL, std::nan("")}) {
    CHECK_THROWS_AS(word_probabilities({}, 1, 1, k), SettingError);
  }
}

TEST_CASE("bernoulli counts absent words and ignores unseen ones") {
  const Dataset data = three_messages();
  const auto model = train_model({data, data.all_rows()}, {.kind = ModelKind::kBernoulli});
  const double spam = 0.25 * 0.75 * 0.75;
  const double ham = 0.5 * (0.5 / 3) * (0.5 / 3);
  CHECK(model->log_odds({"cash unseen"}) == Approx(std::log(spam / ham)));
}

TEST_CASE("the textbook model equals the five functions, on held-out rows too") {
  std::mt19937 random(2);
  const Dataset data = testing::random_dataset(random, 200);
  const Rows rows = data.all_rows();
  const Sample training{data, std::span(rows).first(120)};
  const auto [spams, hams] = training.totals();
  const WordProbs probs = word_probabilities(count_words(training), spams, hams, 0.3);
  const auto model = train_model(training, {.kind = ModelKind::kTextbook, .k = 0.3});
  for (const Row row : rows) {
    REQUIRE(model->probability_of_row(data, row) ==
            spam_probability(probs, data.message(row).text, spams, hams, 0.3));
  }
}

TEST_CASE("a trace's sums give its model's probability") {
  std::mt19937 random(4);
  const Dataset data = testing::random_dataset(random, 80);
  const Rows rows = data.all_rows();
  for (const ModelSettings& settings :
       {ModelSettings{.kind = ModelKind::kTextbook}, ModelSettings{.kind = ModelKind::kBernoulli},
        ModelSettings{.kind = ModelKind::kTextbook, .skips_unseen_words = true}}) {
    const auto model = train_model({data, std::span(rows).first(40)}, settings);
    for (const Row row : rows) {
      const std::string text = std::string(data.message(row).text) + " novel";
      const auto [words, log_p_spam, log_p_ham] = dynamic_cast<WordModel&>(*model).trace(text);
      REQUIRE(1 / (1 + std::exp(log_p_ham - log_p_spam)) ==
              Approx(model->score({text}).probability));
      REQUIRE(words.back().spelling == "novel");
      REQUIRE(words.back().is_counted ==
              (settings.kind == ModelKind::kTextbook && !settings.skips_unseen_words));
    }
  }
}

TEST_CASE("the order of messages does not change counts") {
  std::mt19937 random(3);
  for (int trial = 0; trial < 20; ++trial) {
    const Dataset data = testing::random_dataset(random, 50);
    Rows rows = data.all_rows();
    const WordCounts counts = count_words({data, rows});
    std::ranges::shuffle(rows, random);
    Dataset shuffled;
    for (const Row row : rows) shuffled.add(data.message(row), data.is_spam(row));
    const WordCounts again = count_words({shuffled, rows});
    REQUIRE(again.by_word.size() == counts.by_word.size());
    for (Id word = 0; word < counts.by_word.size(); ++word) {
      const Id same = again.vocabulary->add_word(counts.vocabulary->word(word));
      REQUIRE(again.by_word.at(same) == counts.by_word[word]);
    }
  }
}

TEST_CASE("training needs both classes") {
  const Dataset data = testing::dataset_of({{"a", true}, {"b", true}});
  CHECK_THROWS_WITH_AS(train_model({data, data.all_rows()}, {}), doctest::Contains("both classes"),
                       InputError);
}
