#include <memory>

#include "bindings/expose.hpp"
#include "bindings/values.hpp"
#include "comparison/solution.hpp"

namespace spamlab::bindings {
namespace {

using comparison::Solution;
using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(DepartureList);

DepartureList departures() {
  DepartureList list(val::array());
  for (const auto& [name, stage, bits, pattern] : comparison::kDepartures) {
    val entry = val::object();
    entry.set("name", val::u8string(name));
    entry.set("stage", static_cast<std::uint32_t>(stage));
    entry.set("bits", bits);
    entry.set("pattern", val::u8string(pattern));
    list.call<void>("push", entry);
  }
  return list;
}

std::unique_ptr<Solution> new_solution(const Uint32Array& words, const Uint32Array& starts,
                                       const Uint8Array& spam_flags) {
  return std::make_unique<Solution>(from_js(words), from_js(starts), from_js(spam_flags));
}

std::uint32_t train_solution(Solution& solution, std::uint32_t bits, const Uint32Array& rows) {
  return solution.train(bits, from_js(rows));
}

Float64Array results_of(Solution& solution, std::uint32_t stage, const Uint32Array& array, double k,
                        double threshold) {
  using enum comparison::Stage;
  const auto items = from_js(array);
  const auto wanted = static_cast<comparison::Stage>(stage);
  if (wanted == kPredictions) return to_js(solution.predictions(items, k, threshold));
  return to_js(wanted == kCounts ? solution.counts(items) : solution.word_probs(items, k));
}

}  // namespace

EMSCRIPTEN_BINDINGS(comparison) {
  emscripten::class_<Solution>("Solution");  // NOLINT(bugprone-unused-raii)
  emscripten::register_type<DepartureList>(
      "{ name: string, stage: number, bits: number, pattern: string }[]");
  expose<departures>("departures");
  expose<new_solution>("newSolution(words, starts, spamFlags)");
  expose<train_solution>("trainSolution(solution, bits, rows)");
  expose<results_of>("solutionResults(solution, stage, items, k, threshold)");
}

}  // namespace spamlab::bindings
