#include "text/sketch.hpp"

#include <algorithm>
#include <bit>

#include "text/prefetch.hpp"

namespace spamlab {
namespace {

constexpr std::size_t kBands = 8;
constexpr std::size_t kMostSlots = 1U << 23;
// A slot holds a text's place, below a few more bits of the band's hash. They spare most
// comparisons.
constexpr int kPlaceBits = 26;
constexpr std::uint32_t kPlaceMask = (1U << kPlaceBits) - 1;
constexpr double kLeastAgreement = 0.6;

constexpr auto kPlainBytes = [] {
  std::array<std::uint8_t, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    table[byte] = std::max<std::uint8_t>(byte, ' ');
    if (byte >= 'A' && byte <= 'Z') table[byte] = byte | 0x20;
    if (byte >= '0' && byte <= '9') table[byte] = '0';
  }
  return table;
}();

std::array<std::uint64_t, kBands> band_hashes(const Sketch& sketch) {
  const auto bands = std::bit_cast<std::array<std::uint32_t, kBands>>(sketch);
  std::array<std::uint64_t, kBands> hashes{};
  for (std::size_t at = 0; at < kBands; ++at) hashes[at] = mix(mix(at, bands[at]), at);
  return hashes;
}

std::uint32_t tag_of(std::uint64_t hash) {
  return static_cast<std::uint32_t>(hash) & ~kPlaceMask;
}

bool are_alike(const Sketch& one, const Sketch& other) {
  int used = 0;
  int differing = 0;
  for (std::size_t at = 0; at < one.size(); ++at) {
    used += static_cast<int>((one[at] | other[at]) != 0);
    differing += static_cast<int>(one[at] != other[at]);
  }
  return differing <= (1 - kLeastAgreement) * used;
}

}  // namespace

Sketch sketch_of(std::string_view text) {
  // One bit of what is kept stays clear, so only an empty bucket ends as 0.
  std::array<std::uint32_t, Sketch{}.size()> lowest{};
  lowest.fill(~0U);
  std::uint64_t run = 0;
#pragma clang loop unroll_count(2)
  for (const char byte : text) {
    run = run >> 8 | std::uint64_t{kPlainBytes[static_cast<std::uint8_t>(byte)]} << 40;
    const std::uint64_t hash = run * kGoldenRatio;
    std::uint32_t& bucket = lowest[hash >> 59];
    bucket = std::min(bucket, static_cast<std::uint32_t>(hash >> 27) & ~1U);
  }
  Sketch sketch;
  std::ranges::transform(lowest, sketch.begin(), [](std::uint32_t hash) { return ~hash; });
  return sketch;
}

NearCopies::NearCopies(std::span<const Sketch> sketches, std::size_t count)
    : sketches_(sketches),
      slots_(std::bit_ceil(std::clamp<std::size_t>(2 * kBands * count, 2, kMostSlots))),
      shift_(64 - std::countr_zero(slots_.size())) {}

void NearCopies::for_each(std::span<const Id> texts, auto visit) const {
  in_blocks(texts, [&](std::span<const Id> block) {
    prefetch(block, [&](Id text) { return sketches_[text].front() + sketches_[text].back(); });
    std::array<std::uint32_t, kBlockSize * kBands> places{};
    for (std::size_t at = 0; const Id text : block) {
      for (const std::uint64_t hash : band_hashes(sketches_[text])) places[at++] = hash >> shift_;
    }
    prefetch(places, [slots = slots_.data()](std::uint32_t place) { return slots[place]; });
    for (const Id text : block) visit(text);
  });
}

void NearCopies::add(std::span<const Id> texts) {
  for_each(texts, [&](Id text) { add(text); });
}

std::vector<Id> NearCopies::ones_like(std::span<const Id> texts) const {
  std::vector<Id> likes(texts.size());
  for_each(texts, [this, like = likes.begin()](Id text) mutable { *like++ = one_like(text); });
  return likes;
}

std::vector<Id> NearCopies::add_and_match(std::span<const Id> texts) {
  std::vector<Id> likes(texts.size());
  for_each(texts, [this, like = likes.begin()](Id text) mutable {
    *like++ = one_like(text);
    add(text);
  });
  return likes;
}

void NearCopies::add(Id text) {
  for (const std::uint64_t hash : band_hashes(sketches_[text])) {
    slots_[hash >> shift_] = tag_of(hash) | ((text + 1) & kPlaceMask);
  }
}

Id NearCopies::one_like(Id text) const {
  for (const std::uint64_t hash : band_hashes(sketches_[text])) {
    const Id other = (slots_[hash >> shift_] ^ tag_of(hash)) - 1;
    if (other < sketches_.size() && are_alike(sketches_[other], sketches_[text])) return other;
  }
  return kNoId;
}

}  // namespace spamlab
