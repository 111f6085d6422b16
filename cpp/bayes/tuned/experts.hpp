#pragma once

// The Naive Bayes heart of the tuned model. docs/models.md explains the whole.

#include <array>
#include <memory>
#include <vector>

#include "bayes/bytes.hpp"
#include "bayes/class_counts.hpp"
#include "text/feature_space.hpp"

namespace spamlab {

// A message's text and its headers are adjusted apart, so that either can stand alone.
enum Part : std::uint8_t { kTextPart, kHeaderPart };
constexpr std::size_t kPartCount = 2;

constexpr Part part_of(std::size_t expert) {
  return expert == kHeaders ? kHeaderPart : kTextPart;
}

// What the experts make of a message: each one's opinion, then each part's adjustment.
constexpr std::size_t kSignalCount = kExpertCount + kPartCount;
using Signals = std::array<double, kSignalCount>;

constexpr std::size_t adjustment_of(std::size_t part) {
  return kExpertCount + part;
}

struct Evidence {
  Signals signals{};
  // What each signal's sum over features was multiplied by, so that length alone is no evidence.
  Signals scales{};
};

// One multinomial Naive Bayes per expert, over the features that are present in a message.
class Experts {
 public:
  struct Record {
    ClassCounts count;
    // Naive Bayes counts features that go together as if each were news. This weight, fitted in
    // training, says how much more or less the feature's log ratio should count.
    float adjustment = 0;
  };

  explicit Experts(std::shared_ptr<FeatureSpace> space) : space_(std::move(space)) {}

  FeatureSpace& space() const { return *space_; }
  ClassCounts count_of(Id feature) const {
    return feature < records_.size() ? records_[feature].count : ClassCounts{};
  }
  // For a feature of a message that has been counted or weighed.
  float& adjustment(Id feature) { return records_[feature].adjustment; }

  void add(const MessageFeatures& features, bool is_spam);
  void take_back(const MessageFeatures& features, bool is_spam);

  // The same experts in a space that is still empty.
  Experts copied_to(std::shared_ptr<FeatureSpace> space) const;
  bool has_headers() const { return totals_[kHeaders].distinct > 0; }

  // Forgets all features but those that say most.
  void keep_strongest(std::size_t most);
  // Forgets a feature if only one message has it.
  void forget_if_alone(Id feature);

  // `left_out` is what the message itself added to the counts, if it was a training message.
  Evidence weigh(const MessageFeatures& features, ClassCounts left_out = {});
  // The log ratio of each feature in the last message weighed.
  std::span<const float> log_ratios() const { return log_ratios_; }
  // Gives the log ratio of any of this expert's features, until the counts change.
  struct Ratios {
    const Experts& experts;
    float balance;

    float operator()(Id feature) const;
  };
  Ratios ratios(Expert expert) const { return {*this, balance(expert, {}, 0)}; }
  double log_ratio(std::size_t expert, ClassCounts count) const;

  // Keeps only the precision that a model file does.
  void round_adjustments();

  void write(ByteWriter& out) const;
  static Experts read(ByteReader& in);

 private:
  struct Totals {
    double spam = 0;
    double ham = 0;
    double distinct = 0;
  };

  void forget(Id feature);
  void cover_space();
  void prepare_for(const MessageFeatures& features);
  float balance(std::size_t expert, ClassCounts left_out, std::size_t features_left_out) const;

  std::shared_ptr<FeatureSpace> space_;
  std::vector<Record> records_;
  PerExpert<Totals> totals_{};
  std::vector<float> log_ratios_;
};

}  // namespace spamlab
