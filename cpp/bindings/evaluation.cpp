#include "bindings/expose.hpp"
#include "bindings/values.hpp"
#include "evaluation/curves.hpp"
#include "evaluation/report.hpp"

namespace spamlab::bindings {
namespace {

Metrics measure_predictions(const Uint8Array& actual, const Uint8Array& predicted) {
  return measure(confusion_matrix(from_js(actual), from_js(predicted)));
}

Spread spread(const Float64Array& values) {
  return spread_of(from_js(values));
}

Float64Array range(double hits, double misses) {
  return to_js(likely_range(hits, misses));
}

struct CurveArrays {
  Float64Array thresholds{emscripten::val::undefined()};
  Float64Array false_positive_rate{emscripten::val::undefined()};
  Float64Array recall{emscripten::val::undefined()};
  Float64Array precision{emscripten::val::undefined()};
  double roc_area = 0;
  double average_precision = 0;
  double calibration_error = 0;
};

CurveArrays curve_arrays(const Uint8Array& spam_flags, const Float64Array& scores) {
  const auto actual = from_js(spam_flags);
  const auto probabilities = from_js(scores);
  const Curves curves = curves_of(actual, probabilities);
  return {to_js(curves.thresholds),
          to_js(curves.false_positive_rate),
          to_js(curves.recall),
          to_js(curves.precision),
          curves.roc_area,
          curves.average_precision,
          calibration_error(actual, probabilities)};
}

Uint32Array histogram(const Uint8Array& actual, const Float64Array& probabilities,
                      std::uint32_t bins, double reach) {
  return to_js(score_histogram(from_js(actual), from_js(probabilities), bins, reach));
}

}  // namespace

EMSCRIPTEN_BINDINGS(evaluation) {
  emscripten::value_object<Confusion>("Confusion")
      .field("hamPassed", &Confusion::ham_passed)
      .field("hamBlocked", &Confusion::ham_blocked)
      .field("spamMissed", &Confusion::spam_missed)
      .field("spamCaught", &Confusion::spam_caught);
  emscripten::value_object<Scores>("Scores")
      .field("precision", &Scores::precision)
      .field("recall", &Scores::recall)
      .field("f1", &Scores::f1)
      .field("support", &Scores::support);
  emscripten::value_object<Metrics>("Metrics")
      .field("confusion", &Metrics::confusion)
      .field("hasHam", &Metrics::has_ham)
      .field("hasSpam", &Metrics::has_spam)
      .field("ham", &Metrics::ham)
      .field("spam", &Metrics::spam)
      .field("macro", &Metrics::macro)
      .field("weighted", &Metrics::weighted)
      .field("accuracy", &Metrics::accuracy)
      .field("mcc", &Metrics::mcc);
  emscripten::value_object<Spread>("Spread")
      .field("mean", &Spread::mean)
      .field("deviation", &Spread::deviation)
      .field("lowest", &Spread::lowest)
      .field("highest", &Spread::highest);
  emscripten::value_object<CurveArrays>("Curves")
      .field("thresholds", &CurveArrays::thresholds)
      .field("falsePositiveRate", &CurveArrays::false_positive_rate)
      .field("recall", &CurveArrays::recall)
      .field("precision", &CurveArrays::precision)
      .field("rocArea", &CurveArrays::roc_area)
      .field("averagePrecision", &CurveArrays::average_precision)
      .field("calibrationError", &CurveArrays::calibration_error);
  expose<histogram>("histogram(actual, probabilities, bins, reach)");
  expose<range>("likelyRange(hits, misses)");
  expose<roc_area_error>("rocAreaError(area, spams, hams)");
  expose<spread>("spread(values)");
  expose<curve_arrays>("curves(actual, probabilities)");
  expose<measure_predictions>("measure(actual, predicted)");
  expose<classification_report>("reportText(metrics, digits)");
}

}  // namespace spamlab::bindings
