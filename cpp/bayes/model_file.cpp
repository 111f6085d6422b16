#include "bayes/model_file.hpp"

#include <utility>

#include "bayes/tuned/based_model.hpp"
#include "bayes/words/word_model.hpp"

namespace spamlab {
namespace {

constexpr std::string_view kSignature = "SPAMLAB\x1A";
constexpr std::uint64_t kVersion = 2;
// The signature, the version and the length of the contents.
constexpr std::size_t kHeaderSize = 24;
constexpr std::size_t kChecksumSize = 8;
// In place of a ModelKind.
constexpr std::uint32_t kTunedOnBase = 3;

ByteReader unseal(std::string_view file) {
  if (file.empty()) throw InputError("The model file is empty.");
  if (!kSignature.starts_with(file.substr(0, kSignature.size()))) {
    throw InputError("This is not a spamlab model file.");
  }
  constexpr const char* kCut = "The model file is cut short.";
  if (file.size() < kHeaderSize + kChecksumSize) throw InputError(kCut);
  ByteReader in{file.substr(kSignature.size())};
  const std::uint64_t version = in.fixed();
  if (version > kVersion) {
    throw InputError("The model file has format " + std::to_string(version) +
                     ", which is newer than this spamlab reads. Upgrade spamlab.");
  }
  const std::uint64_t length = in.fixed();
  if (length > in.rest.size() - kChecksumSize) throw InputError(kCut);
  const std::string_view contents = in.take(length);
  expect_undamaged(in.fixed() == fingerprint(file.substr(0, kHeaderSize + length)));
  expect_undamaged(version > 0 && in.rest.empty());
  return {contents, version};
}

Filter read_contents(ByteReader in) {
  Filter filter;
  const std::uint32_t number = in.whole(in.format > 1 ? kTunedOnBase : kTunedOnBase - 1);
  const auto kind = static_cast<ModelKind>(number);
  filter.decision = Decision{in.real(), in.real(), in.real()};
  for (std::uint32_t left = in.length(); left > 0; --left) {
    std::string& labels = filter.corrections[in.fixed()];
    labels = in.text();
    expect_undamaged(!labels.empty());
  }
  if (number == kTunedOnBase) {
    filter.model = BasedModel::read(in);
  } else if (kind == ModelKind::kTuned) {
    filter.model = TunedModel::read(in);
  } else {
    filter.model = WordModel::read(kind, in);
  }
  expect_undamaged(in.rest.empty());
  return filter;
}

std::string seal(std::string_view contents) {
  ByteWriter out;
  out.raw(kSignature);
  out.fixed(kVersion);
  out.fixed(contents.size());
  out.raw(contents);
  out.fixed(fingerprint(out.bytes()));
  return std::string(out.bytes());
}

}  // namespace

std::string write_model_file(const Filter& filter) {
  ByteWriter out;
  const ModelSettings& settings = filter.model->settings();
  out.whole(settings.base ? kTunedOnBase : std::to_underlying(settings.kind));
  out.real(filter.decision.threshold());
  out.real(filter.decision.unsure_above());
  out.real(filter.decision.unsure_below());
  out.whole(filter.corrections.size());
  for (const auto& [message, labels] : filter.corrections) {
    out.fixed(message);
    out.text(labels);
  }
  filter.model->write(out);
  return seal(out.bytes());
}

Filter read_model_file(std::string_view file) {
  try {
    return read_contents(unseal(file));
  } catch (const SettingError&) {
    refuse_damaged();
  }
}

}  // namespace spamlab
