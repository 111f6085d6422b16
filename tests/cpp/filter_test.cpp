#include "bayes/filter.hpp"

#include <numeric>

#include "bayes/log_odds.hpp"
#include "bayes/model_file.hpp"
#include "support.hpp"

using namespace spamlab;
using doctest::Approx;

namespace {

constexpr std::array kKinds{ModelKind::kTextbook, ModelKind::kBernoulli, ModelKind::kTuned};

// Trained on part of a data set, so the shared vocabulary also holds words that it never counted.
Filter random_filter(std::mt19937& random, ModelKind kind) {
  const Dataset data = testing::random_dataset(random, 12 + random() % 150);
  const Rows rows = data.all_rows();
  Filter filter;
  filter.model = train_model({data, std::span(rows).first(rows.size() - 4)}, {.kind = kind});
  filter.model->probability_of_row(data, rows.back());
  return filter;
}

std::vector<double> scores_of(const Filter& filter) {
  std::mt19937 random(99);
  std::vector<double> scores(30);
  for (double& score : scores) {
    score = filter.model->score({testing::random_message(random, random() % 2 == 0) + " novel"})
                .probability;
  }
  return scores;
}

void for_random_filters(std::uint32_t seed, auto check) {
  std::mt19937 random(seed);
  for (int trial = 0; trial < 10; ++trial) {
    for (const ModelKind kind : kKinds) {
      Filter filter = random_filter(random, kind);
      check(filter, random);
    }
  }
}

}  // namespace

TEST_CASE("learning and then unlearning changes nothing, in any order") {
  for_random_filters(10, [](Filter& filter, std::mt19937& random) {
    const auto scores = scores_of(filter);
    const std::string file = write_model_file(filter);
    std::vector<std::pair<std::string, bool>> corrections(5);
    for (auto& [text, is_spam] : corrections) {
      // The same message may come again, but the other label would replace this one.
      is_spam = random() % 2 == 0;
      text = random() % 3 == 0 ? "" : testing::random_message(random, is_spam);
      text += is_spam ? " novel" : " novel too";
      filter.learn({text}, is_spam);
    }
    REQUIRE(scores_of(filter) != scores);
    std::ranges::shuffle(corrections, random);
    for (const auto& [text, is_spam] : corrections) filter.unlearn({text}, is_spam);
    REQUIRE(scores_of(filter) == scores);
    REQUIRE(write_model_file(filter) == file);
  });
}

TEST_CASE("a correction with the other label replaces the earlier ones") {
  for_random_filters(15, [](Filter& filter, std::mt19937& random) {
    const std::string text = testing::random_message(random, true) + " novel";
    filter.learn({text}, false);
    const std::string file = write_model_file(filter);
    filter.learn({text}, true);
    filter.learn({text}, true);
    REQUIRE_THROWS_AS(filter.unlearn({text}, false), InputError);
    filter.learn({text}, false);
    REQUIRE(write_model_file(filter) == file);
  });
}

TEST_CASE("a word model's file does not keep the order of words") {
  const auto file_of = [](std::string_view spam, std::string_view ham) {
    const Dataset data = testing::dataset_of({{spam, true}, {ham, false}});
    Filter filter;
    filter.model = train_model({data, data.all_rows()}, {.kind = ModelKind::kTextbook});
    return write_model_file(filter);
  };
  CHECK(file_of("your code is 481516", "see you at lunch") ==
        file_of("481516 is code your", "lunch at you see"));
}

TEST_CASE("reasons add up to the score, and lie in order inside the message") {
  for_random_filters(11, [](Filter& filter, std::mt19937& random) {
    const std::string text =
        testing::random_message(random, true) +
        testing::random_text(random, 9, {"½", "e\u0301", "\u200B", "\u212A", "İ", " ", "win"});
    const Explanation explanation = filter.model->explain({text});
    double total = explanation.base;
    std::uint32_t end = 0;
    for (const Piece& piece : explanation.pieces) {
      REQUIRE(piece.bytes.begin >= end);
      REQUIRE(piece.bytes.end > piece.bytes.begin);
      end = piece.bytes.end;
      total += piece.share;
    }
    REQUIRE(end <= text.size());
    REQUIRE(probability_from(explanation.log_odds) ==
            Approx(filter.model->score({text}).probability).epsilon(1e-12));
    REQUIRE(std::abs(total - explanation.log_odds) < 1e-9);
  });
}

TEST_CASE("saving and loading changes no score, and learning goes on the same") {
  for_random_filters(12, [](Filter& filter, std::mt19937& /*random*/) {
    filter.decision = Decision(0.7);
    filter.learn({"novel prize"}, true);
    Filter loaded = read_model_file(write_model_file(filter));
    REQUIRE(scores_of(loaded) == scores_of(filter));
    REQUIRE(write_model_file(loaded) == write_model_file(filter));
    for (Filter* each : {&filter, &loaded}) {
      each->unlearn({"novel prize"}, true);
      each->learn({"novel lunch"}, false);
    }
    REQUIRE(scores_of(loaded) == scores_of(filter));
  });
}

TEST_CASE("a corrected message gets its label, and keeps its probability") {
  std::mt19937 random(13);
  Filter filter = random_filter(random, ModelKind::kTuned);
  const Message message{"WIN cash prize! £100"};
  filter.learn(message, false);
  const Classification corrected = filter.classify(message);
  CHECK(corrected.is_corrected);
  CHECK(corrected.verdict == Verdict::kHam);
  CHECK(corrected.probability == probability_from(filter.model->log_odds(message)));
  CHECK_THROWS_AS(filter.unlearn(message, true), InputError);
  filter.unlearn(message, false);
  CHECK_FALSE(filter.classify(message).is_corrected);
}

TEST_CASE("the unsure band follows the threshold") {
  CHECK_FALSE(Decision().is_unsure(0.2));
  CHECK(Decision().is_unsure(0.7));
  CHECK_FALSE(Decision().is_unsure(0.8));
  CHECK(Decision(0.9).unsure_above() == Approx(0.75));
  CHECK_FALSE(Decision(0.5, 0.5, 0.5).is_unsure(0.5));
  CHECK_THROWS_AS(Decision(1.5), SettingError);
}

TEST_CASE("a whole number takes a byte for each seven bits, and reads back") {
  for (int bits = 1; bits <= 32; ++bits) {
    for (const std::uint32_t value : {1U << (bits - 1), ~0U >> (32 - bits)}) {
      ByteWriter out;
      out.whole(value);
      CHECK(out.bytes().size() == (bits + 6) / 7);
      CHECK(ByteReader{out.bytes()}.whole() == value);
    }
  }
}

TEST_CASE("a cut, damaged or newer file is refused by name") {
  std::mt19937 random(14);
  const std::string file = write_model_file(random_filter(random, ModelKind::kBernoulli));
  for (std::size_t at = 1; at < file.size(); ++at) {
    REQUIRE_THROWS_WITH(read_model_file(file.substr(0, at)), doctest::Contains("cut short"));
    std::string damaged = file;
    damaged[at] ^= 4;
    REQUIRE_THROWS_AS(read_model_file(damaged), InputError);
    if (at >= 24) REQUIRE_THROWS_WITH(read_model_file(damaged), doctest::Contains("damaged"));
  }
  std::string newer = file;
  newer[8] = 3;
  CHECK_THROWS_WITH(read_model_file(newer), doctest::Contains("newer"));
  CHECK_THROWS_WITH(read_model_file("label,text"), doctest::Contains("not a spamlab model"));
}

TEST_CASE("taking back a correction that a forged file never counted leaves a file that opens") {
  const Dataset data = testing::dataset_of({{"win", true}, {"lunch", false}});
  for (const ModelKind kind : kKinds) {
    Filter corrected;
    corrected.model = train_model({data, data.all_rows()}, {.kind = kind});
    corrected.learn({"novel"}, true);
    Filter forged{train_model({data, data.all_rows()}, {.kind = kind}), Decision(),
                  corrected.corrections};
    forged.unlearn({"novel"}, true);
    CHECK(std::isfinite(read_model_file(write_model_file(forged)).model->log_odds({"win novel"})));
  }
}

TEST_CASE("a word model that is taught the rest scores as one trained on all") {
  std::mt19937 random(20);
  const Dataset all = testing::random_dataset(random, 90);
  const Rows rows = all.all_rows();
  for (const ModelKind kind : {ModelKind::kTextbook, ModelKind::kBernoulli}) {
    Dataset rest;
    for (const Row row : std::span(rows).subspan(30)) rest.add(all.message(row), all.is_spam(row));
    Filter taught;
    taught.model = train_model({all, std::span(rows).first(30)}, {.kind = kind})
                       ->taught({rest, rest.all_rows()}, [](double) {});
    Filter whole;
    whole.model = train_model({all, rows}, {.kind = kind});
    CHECK(scores_of(taught) == scores_of(whole));
  }
}

TEST_CASE("teaching leaves the earlier model alone, and a file keeps what was taught") {
  for_random_filters(21, [](Filter& filter, std::mt19937& random) {
    const auto scores = scores_of(filter);
    // The smallest have only spam.
    const Dataset more = testing::random_dataset(random, 1 + random() % 40);
    Filter taught;
    taught.model = filter.model->taught({more, more.all_rows()}, [](double) {});
    CHECK(scores_of(filter) == scores);
    CHECK(taught.model->totals().total() == filter.model->totals().total() + more.size());
    CHECK(scores_of(read_model_file(write_model_file(taught))) == scores_of(taught));
  });
}

TEST_CASE("shedding what was taken back changes no score, word or file") {
  std::mt19937 random(22);
  for (const ModelKind kind : kKinds) {
    Filter filter = random_filter(random, kind);
    const auto scores = scores_of(filter);
    const std::string file = write_model_file(filter);
    const std::size_t words = filter.model->words().size();
    for (int trial = 0; trial < 1000; ++trial) {
      const std::string text = testing::random_text(random, 90, {"a", "b", "c", "d", "e", " "});
      filter.learn({text}, true);
      filter.unlearn({text}, true);
    }
    CHECK(scores_of(filter) == scores);
    CHECK(write_model_file(filter) == file);
    CHECK(filter.model->words().size() == words);
  }
}
