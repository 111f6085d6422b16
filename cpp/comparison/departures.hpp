#pragma once

// The usual ways in which a student's solution departs from the five functions. Another k and
// another split are values, so they are not listed.

#include <array>
#include <cstdint>

namespace spamlab::comparison {

enum Departure : std::uint32_t {  // NOLINT(performance-enum-size)
  kNoLowerCasing = 1U << 0,
  kOtherPattern = 1U << 1,
  kLatin1 = 1U << 2,
  kRepeatsInCounts = 1U << 3,
  kRepeatsInScores = 1U << 4,
  kClassesSwapped = 1U << 5,
  kTrainsOnAll = 1U << 6,
  kOneK = 1U << 7,
  kTotalsSwapped = 1U << 8,
  kTotalsOfAll = 1U << 9,
  kPrior = 1U << 10,
  // Counting absent words skips unseen ones, as bernoulli does. With both, they count again.
  kUnseenWords = 1U << 11,
  kAbsentWords = 1U << 12,
  kUnderflow = 1U << 13,
  kTieIsSpam = 1U << 14,
  kUsualThreshold = 1U << 15,
};

// The first of a student's results that a departure changes.
enum class Stage : std::uint8_t { kCounts, kWordProbs, kPredictions };

struct NamedDeparture {
  const char* name;
  Stage stage;
  // Two departures that share a bit exclude each other.
  std::uint32_t bits;
  // What a word is, for the platform's regular expressions. These mean what Python's do.
  const char* pattern = "";
};

constexpr auto kDepartures = std::to_array<NamedDeparture>({
    {"noLowerCasing", Stage::kCounts, kNoLowerCasing},
    {"capitals", Stage::kCounts, kNoLowerCasing | kOtherPattern, "[A-Za-z0-9']+"},
    {"whitespace", Stage::kCounts, kOtherPattern, R"([^\p{White_Space}\x1c-\x1f]+)"},
    {"spaces", Stage::kCounts, kOtherPattern, "(?<=^| )[^ ]*"},
    {"wordCharacters", Stage::kCounts, kOtherPattern, R"([\p{L}\p{N}_]+)"},
    {"twoWordCharacters", Stage::kCounts, kOtherPattern, R"([\p{L}\p{N}_]{2,})"},
    {"noApostrophe", Stage::kCounts, kOtherPattern, "[a-z0-9]+"},
    {"latin1", Stage::kCounts, kLatin1},
    {"repeats", Stage::kCounts, kRepeatsInCounts | kRepeatsInScores},
    {"classesSwapped", Stage::kCounts, kClassesSwapped},
    {"trainsOnAll", Stage::kCounts, kTrainsOnAll},
    {"oneK", Stage::kWordProbs, kOneK},
    {"totalsSwapped", Stage::kWordProbs, kTotalsSwapped},
    {"totalsOfAll", Stage::kWordProbs, kTotalsOfAll},
    {"repeatsInCounts", Stage::kPredictions, kRepeatsInCounts},
    {"repeatsInScores", Stage::kPredictions, kRepeatsInScores},
    {"prior", Stage::kPredictions, kPrior},
    {"unseenWords", Stage::kPredictions, kUnseenWords},
    {"absentWords", Stage::kPredictions, kAbsentWords},
    {"underflow", Stage::kPredictions, kUnderflow},
    {"tieIsSpam", Stage::kPredictions, kTieIsSpam},
    {"usualThreshold", Stage::kPredictions, kUsualThreshold},
});

}  // namespace spamlab::comparison
