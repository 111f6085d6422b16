#include "bindings/expose.hpp"
#include "bindings/values.hpp"
#include "evaluation/report.hpp"

namespace spamlab::bindings {
namespace {

Metrics measure_predictions(const Uint8Array& actual, const Uint8Array& predicted) {
  return measure(confusion_matrix(from_js(actual), from_js(predicted)));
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
  expose<measure_predictions>("measure(actual, predicted)");
  expose<classification_report>("reportText(metrics, digits)");
}

}  // namespace spamlab::bindings
