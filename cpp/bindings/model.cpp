#include "bayes/model.hpp"

#include "bayes/log_odds.hpp"
#include "bindings/batch.hpp"
#include "bindings/expose.hpp"
#include "bindings/sample.hpp"

namespace spamlab::bindings {
namespace {

std::unique_ptr<Model> train(const Dataset& data, const Uint32Array& rows, std::uint8_t kind,
                             double k, bool skips_unseen_words) {
  return train_model({data, rows_of(data, rows)},
                     {static_cast<ModelKind>(kind), k, skips_unseen_words});
}

Float64Array score_batch(Model& model) {
  const Batch& batch = Batch::current();
  std::vector<double> probabilities(batch.size());
  for (std::size_t at = 0; at < batch.size(); ++at) {
    probabilities[at] = probability_from(model.log_odds(batch[at]));
  }
  return to_js(probabilities);
}

Float64Array score_rows(Model& model, const Dataset& data, const Uint32Array& rows) {
  std::vector<double> probabilities;
  for (const Row row : rows_of(data, rows)) {
    probabilities.push_back(probability_from(model.log_odds_of_row(data, row)));
  }
  return to_js(probabilities);
}

Uint8Array flag(const Float64Array& probabilities, double threshold) {
  std::vector<std::uint8_t> flags;
  for (const double probability : from_js(probabilities)) {
    flags.push_back(is_flagged(probability, threshold) ? 1 : 0);
  }
  return to_js(flags);
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  emscripten::class_<Model>("Model");  // NOLINT(bugprone-unused-raii)
  expose<train>("train(data, rows, kind, k, skipsUnseenWords)");
  expose<score_batch>("scoreBatch(model)");
  expose<score_rows>("scoreRows(model, data, rows)");
  expose<flag>("flag(probabilities, threshold)");
}

}  // namespace spamlab::bindings
