// What JavaScript calls each value of an enum. Values cross as numbers, and the engine looks them
// up here, so it never depends on an enum's order.

#include "bayes/decision.hpp"
#include "bayes/model.hpp"
#include "bindings/expose.hpp"
#include "comparison/departures.hpp"

namespace spamlab::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(NameList);

struct Name {
  template <class Enum>
  constexpr Name(Enum value, const char* text) : number(std::to_underlying(value)), text(text) {}

  std::uint8_t number;
  const char* text;
};

NameList by_number(std::initializer_list<Name> names) {
  NameList list(emscripten::val::array());
  for (const auto [number, text] : names) list.set(number, emscripten::val::u8string(text));
  return list;
}

NameList model_names() {
  return by_number({{ModelKind::kTextbook, "textbook"},
                    {ModelKind::kBernoulli, "bernoulli"},
                    {ModelKind::kTuned, "tuned"}});
}

NameList verdict_names() {
  return by_number(
      {{Verdict::kHam, "ham"}, {Verdict::kSpam, "spam"}, {Verdict::kUnsure, "unsure"}});
}

NameList use_names() {
  return by_number({{Dataset::Use::kWordModels, "training word models"},
                    {Dataset::Use::kFindingCopies, "testing word models"},
                    {Dataset::Use::kEverything, "everything"}});
}

NameList field_names() {
  return by_number({{Field::kText, "text"},
                    {Field::kHeaders, "headers"},
                    {Field::kAlternatives, "alternatives"}});
}

NameList stage_names() {
  using enum comparison::Stage;
  return by_number(
      {{kCounts, "counts"}, {kWordProbs, "word_probs"}, {kPredictions, "predictions"}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(names) {
  emscripten::register_type<NameList>("string[]");
  expose<model_names>("modelNames");
  expose<verdict_names>("verdictNames");
  expose<use_names>("useNames");
  expose<field_names>("fieldNames");
  expose<stage_names>("stageNames");
}

}  // namespace spamlab::bindings
