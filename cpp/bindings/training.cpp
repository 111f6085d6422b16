#include "bindings/training.hpp"

#include "bayes/tuned/tuned_model.hpp"
#include "bindings/expose.hpp"
#include "bindings/sample.hpp"
#include "evaluation/threshold.hpp"

namespace spamlab::bindings {
namespace {

// A base crosses as a model file, so that nothing can change it afterwards. An empty one is none.
ModelSettings with_base(ModelSettings settings, const Uint8Array& file) {
  if (file["length"].as<int>() > 0) settings.base = filter_from(file).model;
  return settings;
}

std::unique_ptr<Filter> train(const Dataset& data, const Uint32Array& rows,
                              const ModelSettings& settings, const Uint8Array& base,
                              const ProgressCallback& callback) {
  auto filter = std::make_unique<Filter>();
  filter->model =
      train_model({data, rows_of(data, rows)}, with_base(settings, base), progress_to(callback));
  return filter;
}

void teach(Filter& filter, const Dataset& data, const ProgressCallback& callback) {
  if (data.size() == 0) throw InputError("There are no messages to teach.");
  filter.model = filter.model->taught({data, data.all_rows()}, progress_to(callback));
}

void shrink(Filter& filter, std::uint32_t most_features) {
  dynamic_cast<TunedModel&>(*filter.model).shrink(most_features);
}

Float64Array held_out_ham(const Dataset& data, const Uint32Array& rows,
                          const ModelSettings& settings, const Uint8Array& base,
                          const ProgressCallback& callback) {
  return to_js(held_out_ham_probabilities({data, rows_of(data, rows)}, with_base(settings, base),
                                          progress_to(callback)));
}

double threshold_for(double share, const Float64Array& ham_probabilities) {
  return threshold_blocking_at_most(share, from_js(ham_probabilities));
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::register_type<ProgressCallback>("(done: number) => boolean");
  emscripten::value_object<ModelSettings>("ModelSettings")
      .field(
          "kind", +[](const ModelSettings& settings) { return std::to_underlying(settings.kind); },
          +[](ModelSettings& settings, std::uint8_t kind) { settings.kind = ModelKind{kind}; })
      .field("k", &ModelSettings::k)
      .field("skipsUnseenWords", &ModelSettings::skips_unseen_words);
  expose<train>("train(data, rows, settings, base, onProgress)");
  expose<teach>("teach(filter, data, onProgress)");
  expose<shrink>("shrink(filter, mostFeatures)");
  expose<held_out_ham>("heldOutHam(data, rows, settings, base, onProgress)");
  expose<threshold_for>("thresholdFor(share, hamProbabilities)");
}

}  // namespace spamlab::bindings
