#include <algorithm>

#include "bayes/errors.hpp"
#include "evaluation/curves.hpp"
#include "evaluation/report.hpp"
#include "evaluation/split.hpp"
#include "evaluation/threshold.hpp"
#include "support.hpp"

using namespace spamlab;
using doctest::Approx;

TEST_CASE("a split follows NumPy's permutation of ten at seed 42") {
  std::mt19937 random(4);
  const Dataset data = testing::random_dataset(random, 10);
  const Split split = train_test_split({data, data.all_rows()}, 0.2, 42, false);
  CHECK(split.test == Rows{8, 1});
  CHECK(split.train == Rows{5, 0, 7, 2, 9, 4, 3, 6});
}

TEST_CASE("a split uses every row once") {
  std::mt19937 random(5);
  for (int trial = 0; trial < 100; ++trial) {
    const Dataset data = testing::random_dataset(random, 10 + random() % 60);
    auto [rows, test] = train_test_split({data, data.all_rows()}, 0.3, random(), trial % 2 == 0);
    rows.append_range(test);
    std::ranges::sort(rows);
    REQUIRE(rows == data.all_rows());
  }
}

TEST_CASE("a split refuses a bad size, and too few rows") {
  const Dataset data = testing::dataset_of({{"a", true}, {"b", false}});
  for (const double size : {0.0, 1.0, std::nan("")}) {
    CHECK_THROWS_AS(train_test_split({data, data.all_rows()}, size, 0, false), SettingError);
  }
  CHECK_THROWS_AS(train_test_split({data, data.all_rows()}, 0.2, 0, false), InputError);
}

TEST_CASE("metrics follow from the confusion matrix") {
  const Metrics metrics = measure({6, 1, 2, 3});
  CHECK(metrics.accuracy == Approx(0.75));
  CHECK(metrics.spam.precision == Approx(0.75));
  CHECK(metrics.spam.recall == Approx(0.6));
  CHECK(metrics.spam.f1 == Approx(2.0 / 3));
  CHECK(metrics.mcc == Approx(16 / std::sqrt(7.0 * 5 * 8 * 4)));
}

TEST_CASE("the report leaves out a class that never appears") {
  CHECK(classification_report(measure({3, 0, 0, 0})) ==
        "              precision    recall  f1-score   support\n\n"
        "         ham       1.00      1.00      1.00         3\n\n"
        "    accuracy                           1.00         3\n"
        "   macro avg       1.00      1.00      1.00         3\n"
        "weighted avg       1.00      1.00      1.00         3\n");
}

TEST_CASE("the threshold leaves at most the asked share of good messages above it") {
  std::vector<double> ham(99);
  for (std::size_t at = 0; at < ham.size(); ++at) ham[at] = static_cast<double>(at + 1) / 100;
  CHECK(threshold_blocking_at_most(0.05, ham) == 0.95);
  CHECK(threshold_blocking_at_most(0, ham) == 0.99);
  CHECK_THROWS_AS(threshold_blocking_at_most(1, ham), SettingError);
}

TEST_CASE("calibration error is the weighted gap in each tenth") {
  const std::vector<std::uint8_t> actual{0, 1, 1, 1};
  CHECK(calibration_error(actual, std::vector{0.25, 0.25, 1.0, 0.9}) == Approx((0.5 + 0.1) / 4));
}

TEST_CASE("the error of a ROC area of a half is that of the Mann-Whitney statistic") {
  CHECK(roc_area_error(0.5, 20, 30) == doctest::Approx(std::sqrt(51.0 / (12 * 20 * 30))));
}

TEST_CASE("the likely range is Wilson's interval") {
  CHECK(likely_range(6, 2)[0] == Approx(0.40928).epsilon(1e-4));
  CHECK(likely_range(6, 2)[1] == Approx(0.92852).epsilon(1e-4));
  CHECK(likely_range(0, 0)[1] == Approx(1));
}
