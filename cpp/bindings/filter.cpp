#include "bayes/filter.hpp"

#include "bayes/log_odds.hpp"
#include "bayes/model_file.hpp"
#include "bindings/batch.hpp"
#include "bindings/expose.hpp"
#include "bindings/sample.hpp"
#include "bindings/training.hpp"

namespace spamlab::bindings {
namespace {

Float64Array score_batch(const Filter& filter, const Batch& batch) {
  std::vector<double> probabilities(batch.size());
  for (std::size_t at = 0; at < batch.size(); ++at) {
    probabilities[at] = filter.model->score(batch[at]).probability;
  }
  return to_js(probabilities);
}

Uint8Array predict_batch(const Filter& filter, const Batch& batch) {
  std::vector<std::uint8_t> flags(batch.size());
  for (std::size_t at = 0; at < batch.size(); ++at) {
    flags[at] = filter.predict(batch[at]) ? 1 : 0;
  }
  return to_js(flags);
}

Float64Array score_rows(const Filter& filter, const Dataset& data, const Uint32Array& rows) {
  const Rows wanted = rows_of(data, rows);
  std::vector<double> by_row(data.size());
  for (const Row row : Sample{data, wanted}.rows_in_order()) {
    by_row[row] = filter.model->probability_of_row(data, row);
  }
  std::vector<double> probabilities(wanted.size());
  for (std::size_t at = 0; at < wanted.size(); ++at) probabilities[at] = by_row[wanted[at]];
  return to_js(probabilities);
}

Uint8Array flag(const Float64Array& probabilities, double threshold) {
  const Decision decision(threshold);
  std::vector<std::uint8_t> flags;
  for (const double probability : from_js(probabilities)) {
    flags.push_back(is_flagged(probability, decision.threshold()) ? 1 : 0);
  }
  return to_js(flags);
}

// Returning the whole Classification as an object would make a word model's verdict a third slower.
double classify(const Filter& filter, Batch& batch) {
  batch.classification = filter.classify(batch[0]);
  return batch.classification.probability;
}

// The verdict's number times 4, plus 2 if it was marked and 1 if the text is unfamiliar.
int verdict_bits(const Batch& batch) {
  const auto& [probability, verdict, is_corrected, is_unfamiliar] = batch.classification;
  return 4 * std::to_underlying(verdict) + (is_corrected ? 2 : 0) + (is_unfamiliar ? 1 : 0);
}

void learn(Filter& filter, const Batch& batch, bool is_spam) {
  filter.learn(batch[0], is_spam);
}

void unlearn(Filter& filter, const Batch& batch, bool is_spam) {
  filter.unlearn(batch[0], is_spam);
}

void set_threshold(Filter& filter, double threshold) {
  filter.decision = Decision(threshold);
}

void set_decision(Filter& filter, double threshold, double unsure_above, double unsure_below) {
  filter.decision = Decision(threshold, unsure_above, unsure_below);
}

struct Description {
  ModelSettings settings;
  std::uint32_t spam = 0;
  std::uint32_t ham = 0;
  std::uint32_t marked = 0;
  bool reads_mail = false;
  bool has_base = false;
  double threshold = 0;
  double unsure_above = 0;
  double unsure_below = 0;
};

Description describe(const Filter& filter) {
  const auto [spam, ham] = filter.model->totals();
  const Decision& decision = filter.decision;
  return {filter.model->settings(),
          spam,
          ham,
          filter.corrections.size(),
          filter.model->reads_mail(),
          filter.model->settings().base != nullptr,
          decision.threshold(),
          decision.unsure_above(),
          decision.unsure_below()};
}

Uint8Array save(const Filter& filter) {
  const std::string file = write_model_file(filter);
  return to_js({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
}

std::unique_ptr<Filter> load(const Uint8Array& file) {
  return std::make_unique<Filter>(filter_from(file));
}

}  // namespace

EMSCRIPTEN_BINDINGS(filter) {
  emscripten::class_<Filter>("Filter");  // NOLINT(bugprone-unused-raii)
  emscripten::value_object<Description>("Description")
      .field("settings", &Description::settings)
      .field("spam", &Description::spam)
      .field("ham", &Description::ham)
      .field("marked", &Description::marked)
      .field("readsMail", &Description::reads_mail)
      .field("hasBase", &Description::has_base)
      .field("threshold", &Description::threshold)
      .field("unsureAbove", &Description::unsure_above)
      .field("unsureBelow", &Description::unsure_below);
  expose<score_batch>("scoreBatch(filter, batch)");
  expose<predict_batch>("predictBatch(filter, batch)");
  expose<score_rows>("scoreRows(filter, data, rows)");
  expose<flag>("flag(probabilities, threshold)");
  expose<classify>("classify(filter, batch)");
  expose<verdict_bits>("verdictBits(batch)");
  expose<learn>("learn(filter, batch, isSpam)");
  expose<unlearn>("unlearn(filter, batch, isSpam)");
  expose<set_threshold>("setThreshold(filter, threshold)");
  expose<set_decision>("setDecision(filter, threshold, unsureAbove, unsureBelow)");
  expose<describe>("describe(filter)");
  expose<save>("save(filter)");
  expose<load>("load(file)");
}

}  // namespace spamlab::bindings
