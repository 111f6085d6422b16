#include <memory>
#include <string>

#include "bindings/batch.hpp"
#include "bindings/expose.hpp"
#include "bindings/sample.hpp"
#include "evaluation/split.hpp"

namespace spamlab::bindings {
namespace {

std::unique_ptr<Dataset> new_dataset(std::uint8_t use, std::uint32_t messages, double bytes) {
  auto data = std::make_unique<Dataset>(Dataset::Use{use});
  data->reserve(messages, bytes);
  return data;
}

void add_batch(Dataset& data, const Batch& batch, const Uint8Array& spam_flags) {
  std::vector<Message> messages(batch.size());
  for (std::size_t at = 0; at < messages.size(); ++at) messages[at] = batch[at];
  data.add(messages, from_js(spam_flags));
}

std::string fingerprint_of(const Dataset& data) {
  return std::to_string(data.fingerprint());
}

struct SplitRows {
  Uint32Array train{emscripten::val::undefined()};
  Uint32Array test{emscripten::val::undefined()};
};

SplitRows split_rows(const Dataset& data, double test_size, std::uint32_t seed, bool stratify) {
  const Split split = train_test_split({data, data.all_rows()}, test_size, seed, stratify);
  return {to_js(split.train), to_js(split.test)};
}

EMSCRIPTEN_DECLARE_VAL_TYPE(SplitList);

SplitList fold_rows(const Dataset& data, std::uint32_t count, std::uint32_t seed) {
  SplitList folds(emscripten::val::array());
  for (const Split& fold : stratified_folds({data, data.all_rows()}, count, seed)) {
    folds.call<void>("push", SplitRows{to_js(fold.train), to_js(fold.test)});
  }
  return folds;
}

Uint8Array unseen(const Dataset& data, const SplitRows& split) {
  return to_js(unseen_flags(data, {rows_of(data, split.train), rows_of(data, split.test)}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(dataset) {
  emscripten::class_<Dataset>("Dataset");  // NOLINT(bugprone-unused-raii)
  emscripten::value_object<SplitRows>("Split")
      .field("train", &SplitRows::train)
      .field("test", &SplitRows::test);
  emscripten::register_type<SplitList>("Split[]");
  expose<new_dataset>("newDataset(use, messages, bytes)");
  expose<add_batch>("addBatch(data, batch, spamFlags)");
  expose<fingerprint_of>("fingerprint(data)");
  expose<split_rows>("split(data, testSize, seed, stratify)");
  expose<fold_rows>("folds(data, count, seed)");
  expose<unseen>("unseenFlags(data, split)");
}

}  // namespace spamlab::bindings
