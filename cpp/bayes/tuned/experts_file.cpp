// The experts, as a model file has them.

#include <algorithm>
#include <cmath>
#include <utility>

#include "bayes/radix_sort.hpp"
#include "bayes/tuned/experts.hpp"
#include "text/prefetch.hpp"

namespace spamlab {
namespace {

constexpr float kAdjustmentStep = 1.0F / 128;

// One byte holds small counts, and says whether an adjustment follows.
constexpr std::uint32_t kSmallSpam = 7;
constexpr std::uint32_t kSmallHam = 7;
// A feature's, and its record's.
constexpr std::size_t kMostWholes = 5;

[[gnu::always_inline]] char* put_record(const Experts::Record& record, char* out) {
  const auto [count, adjustment] = record;
  const auto steps = static_cast<std::int32_t>(std::abs(adjustment) / kAdjustmentStep);
  *out++ = static_cast<char>(std::min(count.spam, kSmallSpam) |
                             std::min(count.ham, kSmallHam) << 3 | (steps != 0 ? 1U << 6 : 0));
  if (count.spam >= kSmallSpam) out = ByteWriter::put_whole(count.spam - kSmallSpam, out);
  if (count.ham >= kSmallHam) out = ByteWriter::put_whole(count.ham - kSmallHam, out);
  // Whether there is an adjustment cannot be predicted, so it is written, and kept only if there
  // is.
  out = ByteWriter::put_whole(steps << 1 | (adjustment < 0 ? 1 : 0), out);
  return out - static_cast<int>(steps == 0);
}

Experts::Record read_record(ByteReader& in) {
  const std::uint32_t packed = in.whole(0x7F);
  ClassCounts count{packed & kSmallSpam, packed >> 3 & kSmallHam};
  if (count.spam == kSmallSpam) count.spam += in.whole(kMostMessages);
  if (count.ham == kSmallHam) count.ham += in.whole(kMostMessages);
  expect_undamaged(!count.empty());
  if (packed >> 6 == 0) return {count};
  const std::uint32_t steps = in.whole(1U << 24);
  const auto size = static_cast<std::int32_t>(steps >> 1);
  return {count, static_cast<float>(steps % 2 == 0 ? size : -size) * kAdjustmentStep};
}

}  // namespace

void Experts::round_adjustments() {
  for (Record& record : records_) {
    record.adjustment = std::nearbyint(record.adjustment / kAdjustmentStep) * kAdjustmentStep;
  }
}

void Experts::write(ByteWriter& out) const {
  out.whole(space_->reader().rules.favours_opening ? 1 : 0);
  out.whole(space_->reader().rules.folds_look_alikes ? 1 : 0);
  const KeyIndex<Feature>& index = space_->index();
  const std::span records = std::span(records_).first(std::min(records_.size(), index.size()));
  // The order of hashes says nothing about the order of words in any message.
  std::vector<std::uint64_t> sorted(records.size());
  std::size_t count = 0;
  for (Id id = 0; id < records.size(); ++id) {
    sorted[count] = std::uint64_t{index.key(id)} << 32 | id;
    count += static_cast<std::size_t>(!records[id].count.empty());
  }
  sorted.resize(count);
  sort_by_high_half(sorted);
  out.whole(count);
  Feature previous = 0;
  in_blocks(std::span(sorted), [&](std::span<std::uint64_t> block) {
    prefetch(block, [=](std::uint64_t entry) { return records[static_cast<Id>(entry)].count.ham; });
    out.wholes(kMostWholes * block.size(), [&, records](char* next) {
      for (const std::uint64_t entry : block) {
        const auto feature = static_cast<Feature>(entry >> 32);
        next = ByteWriter::put_whole(feature - std::exchange(previous, feature), next);
        next = put_record(records[static_cast<Id>(entry)], next);
      }
      return next;
    });
  });
}

Experts Experts::read(ByteReader& in) {
  Experts experts(std::make_shared<FeatureSpace>());
  experts.space_->reader().rules =
      in.format > 1 ? FeatureRules{in.whole(1) == 1, in.whole(1) == 1} : FeatureRules{false, false};
  experts.records_.resize(in.length());
  KeyIndex<Feature>& index = experts.space_->index();
  index.reserve(experts.records_.size());
  Feature feature = 0;
  in_blocks(std::span(experts.records_), [&] [[gnu::flatten]] (std::span<Record> block) {
    ByteReader own = in;
    std::array<Feature, kBlockSize> features{};
    for (std::size_t at = 0; Record& record : block) {
      features[at++] = feature += own.whole(~feature);
      expect_undamaged(expert_of(feature) < kExpertCount);
      record = read_record(own);
      Totals& totals = experts.totals_[expert_of(feature)];
      totals = {totals.spam + record.count.spam, totals.ham + record.count.ham,
                totals.distinct + 1};
    }
    in = own;
    std::array<Id, kBlockSize> ids{};
    index.add_all(std::span(features).first(block.size()), ids.data());
  });
  // No feature comes twice.
  expect_undamaged(index.size() == experts.records_.size());
  return experts;
}

}  // namespace spamlab
