#include "bayes/tuned/experts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bayes/radix_sort.hpp"
#include "text/prefetch.hpp"

namespace spamlab {
namespace {

constexpr double kSmoothing = 0.1;

float smoothed_log(std::uint32_t count) {
  return static_cast<float>(std::log(count + kSmoothing));
}

// Keeps the logs of the counts that it has been asked about, and of all below them.
class SmoothedLogs {
 public:
  // A feature that no message has is no evidence.
  [[gnu::always_inline]] float ratio(ClassCounts count, float balance) {
    const std::uint32_t bound = count.spam | count.ham;
    if (bound >= logs_.size()) [[unlikely]] {
      return ratio_of_large(count) + balance;
    }
    return logs_[count.spam] - logs_[count.ham] + balance * factors_[bound == 0 ? 0 : 1];
  }

 private:
  [[gnu::noinline]] float ratio_of_large(ClassCounts count) {
    while (logs_.size() <= std::min(count.spam | count.ham, kMostKeptLog)) {
      logs_.push_back(smoothed_log(logs_.size()));
    }
    return smoothed_log(count.spam) - smoothed_log(count.ham);
  }

  static constexpr std::uint32_t kMostKeptLog = 1 << 20;

  std::vector<float> logs_{smoothed_log(0)};
  // A choice between the numbers themselves would be a branch, mispredicted at every rare feature.
  std::vector<float> factors_{0, 1};
};

SmoothedLogs& smoothed_logs() {
  static SmoothedLogs logs;
  return logs;
}

}  // namespace

// The space is shared, so it may have grown.
void Experts::cover_space() {
  if (records_.size() >= space_->size()) return;
  records_.reserve(space_->index().capacity());
  records_.resize(std::min(records_.capacity(), space_->size() + 4096));
}

void Experts::prepare_for(const MessageFeatures& features) {
  cover_space();
  if (records_.size() < kLeastPrefetched) return;
  const Record* const records = records_.data();
  prefetch(features.ids, [&](Id feature) { return records[feature].count.ham; });
}

[[gnu::noinline]] void Experts::add(const MessageFeatures& features, bool is_spam) {
  prepare_for(features);
  Record* const records = records_.data();
  const auto side = is_spam ? &ClassCounts::spam : &ClassCounts::ham;
  for (std::size_t expert = 0; expert < kExpertCount; ++expert) {
    const auto ids = features.of(expert);
    std::uint32_t fresh = 0;
    for (const Id feature : ids) {
      ClassCounts& count = records[feature].count;
      fresh += static_cast<std::uint32_t>(count.empty());
      ++(count.*side);
    }
    (is_spam ? totals_[expert].spam : totals_[expert].ham) += static_cast<double>(ids.size());
    totals_[expert].distinct += fresh;
  }
}

void Experts::take_back(const MessageFeatures& features, bool is_spam) {
  cover_space();
  for (std::size_t expert = 0; expert < kExpertCount; ++expert) {
    for (const Id feature : features.of(expert)) {
      ClassCounts& count = records_[feature].count;
      // Only a forged file can list a correction that it never counted.
      if (count.of(is_spam) == 0) continue;
      --count.of(is_spam);
      --(is_spam ? totals_[expert].spam : totals_[expert].ham);
      if (count.empty()) --totals_[expert].distinct;
    }
  }
}

Experts Experts::copied_to(std::shared_ptr<FeatureSpace> space) const {
  Experts copy(std::move(space));
  copy.space_->reader().rules = space_->reader().rules;
  copy.totals_ = totals_;
  KeyIndex<Feature>& index = copy.space_->index();
  for (Id id = 0; id < records_.size(); ++id) {
    if (records_[id].count.empty()) continue;
    index.add(space_->index().key(id));
    copy.records_.push_back(records_[id]);
  }
  space_->for_each_word([&](Id word, std::string_view spelling) {
    const Id same = index.find(space_->index().key(word));
    if (same != kNoId) copy.space_->spell(same, spelling);
  });
  return copy;
}

void Experts::keep_strongest(std::size_t most) {
  std::vector<std::uint64_t> ranked;
  for (Id id = 0; id < records_.size(); ++id) {
    const ClassCounts count = records_[id].count;
    if (count.empty()) continue;
    const std::size_t expert = expert_of(space_->index().key(id));
    // Even a word that leans neither way shows that a text is familiar.
    const double lean = std::abs(log_ratio(expert, count)) + (expert == kWords ? 3 : 0);
    const double strength = (count.total() - 0.5) * lean;
    ranked.push_back(keyed(static_cast<float>(strength), id));
  }
  sort_by_high_half(ranked);
  for (std::size_t at = 0; at + most < ranked.size(); ++at) forget(static_cast<Id>(ranked[at]));
}

void Experts::forget_if_alone(Id feature) {
  if (count_of(feature).total() == 1) forget(feature);
}

void Experts::forget(Id feature) {
  const auto [count, _] = std::exchange(records_[feature], {});
  Totals& totals = totals_[expert_of(space_->index().key(feature))];
  totals = {totals.spam - count.spam, totals.ham - count.ham, totals.distinct - 1};
}

float Experts::Ratios::operator()(Id feature) const {
  return smoothed_logs().ratio(experts.count_of(feature), balance);
}

// The log ratio of the two classes' denominators, which is the same for all of an expert's
// features.
float Experts::balance(std::size_t expert, ClassCounts left_out, std::size_t features) const {
  const auto [spam, ham, distinct] = totals_[expert];
  const double smoothing = kSmoothing * (distinct + 1);
  const auto own = static_cast<double>(features);
  return static_cast<float>(
      std::log((ham - own * left_out.ham + smoothing) / (spam - own * left_out.spam + smoothing)));
}

double Experts::log_ratio(std::size_t expert, ClassCounts count) const {
  return smoothed_logs().ratio(count, balance(expert, {}, 0));
}

Evidence Experts::weigh(const MessageFeatures& features, ClassCounts left_out) {
  prepare_for(features);
  if (log_ratios_.size() < features.ids.size()) log_ratios_.resize(features.ids.size());
  SmoothedLogs& logs = smoothed_logs();
  Evidence evidence;
  std::array<double, kPartCount> squares{};
  auto next_ratio = log_ratios_.begin();
  const Record* const records = records_.data();
  for (std::size_t expert = 0; expert < kExpertCount; ++expert) {
    const auto ids = features.of(expert);
    if (ids.empty()) continue;
    const float balanced = balance(expert, left_out, ids.size());
    double sum = 0;
    double adjusted = 0;
    double square = 0;
    for (const Id feature : ids) {
      const auto [count, adjustment] = records[feature];
      const float ratio =
          logs.ratio({count.spam - left_out.spam, count.ham - left_out.ham}, balanced);
      *next_ratio++ = ratio;
      const double exact = ratio;
      sum += exact;
      adjusted += exact * adjustment;
      square += exact * exact;
    }
    evidence.signals[expert] = sum;
    evidence.scales[expert] = 1 / std::sqrt(1.0 + features.found[expert]);
    evidence.signals[adjustment_of(part_of(expert))] += adjusted;
    squares[part_of(expert)] += square;
  }
  for (std::size_t part = 0; part < kPartCount; ++part) {
    evidence.scales[adjustment_of(part)] = 1 / std::sqrt(1 + squares[part]);
  }
  for (std::size_t signal = 0; signal < kSignalCount; ++signal) {
    evidence.signals[signal] *= evidence.scales[signal];
  }
  return evidence;
}

}  // namespace spamlab
