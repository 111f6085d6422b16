#include "text/word_scanner.hpp"

#include <algorithm>
#include <bit>
#include <xsimd/xsimd.hpp>

namespace spamlab {
namespace {

using Bytes = xsimd::batch<std::uint8_t>;

// As many bytes as a mask has bits.
constexpr std::size_t kBlock = 64;
constexpr std::size_t kPadding = kBlock + Bytes::size;

// The only characters outside ASCII whose lower case holds an ASCII letter.
constexpr std::string_view kKelvinSign = "\u212A";
constexpr std::string_view kDottedCapitalI = "\u0130";

Bytes load(const char* bytes) {
  return Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(bytes));
}

void store(Bytes bytes, char* place) {
  bytes.store_unaligned(reinterpret_cast<std::uint8_t*>(place));
}

Bytes all(char byte) {
  return {static_cast<std::uint8_t>(byte)};
}

Bytes::batch_bool_type between(Bytes bytes, char low, char high) {
  return bytes - all(low) <= all(high) - all(low);
}

std::uint64_t word_mask(const char* block) {
  std::uint64_t mask = 0;
  for (std::size_t at = 0; at < kBlock; at += Bytes::size) {
    const Bytes bytes = load(block + at);
    const auto in_word = between(bytes, 'a', 'z') | between(bytes, '0', '9') | (bytes == all('\''));
    mask |= in_word.mask() << at;
  }
  return mask;
}

}  // namespace

void WordScanner::lower_case(std::string_view text) {
  const std::size_t length = text.size();
  if (lower_.size() < length + kPadding) lower_.resize(length + kPadding);
  for (std::size_t at = 0; at < kPadding; at += Bytes::size) store(all(0), &lower_[length + at]);
  kelvins_.clear();
  const bool has_lookalikes =
      lower_ascii(text) && (text.contains(kKelvinSign) || text.contains(kDottedCapitalI));
  length_ = has_lookalikes ? lower_lookalikes(length) : length;
}

// Returns whether the text may hold one of the two lookalikes.
bool WordScanner::lower_ascii(std::string_view text) {
  Bytes::batch_bool_type suspect(false);
  char* const lower = lower_.data();
  if (text.size() < Bytes::size) {
    std::ranges::copy(text, lower);
    text = {lower, Bytes::size};
  }
  const auto lower_at = [&](std::size_t at) {
    const Bytes bytes = load(&text[at]);
    suspect =
        suspect | (bytes == all(kKelvinSign.back())) | (bytes == all(kDottedCapitalI.front()));
    store(xsimd::select(between(bytes, 'A', 'Z'), bytes | all(0x20), bytes), lower + at);
  };
  std::size_t at = 0;
  for (; at + 2 * Bytes::size <= text.size(); at += 2 * Bytes::size) {
    lower_at(at);
    lower_at(at + Bytes::size);
  }
  // The last steps overlap those before, so as not to read past the text.
  lower_at(std::min(at, text.size() - Bytes::size));
  lower_at(text.size() - Bytes::size);
  return xsimd::any(suspect);
}

// Returns the new length.
std::size_t WordScanner::lower_lookalikes(std::size_t length) {
  std::string_view rest(lower_.data(), length);
  std::size_t written = 0;
  while (!rest.empty()) {
    if (rest.starts_with(kKelvinSign)) {
      rest.remove_prefix(kKelvinSign.size());
      kelvins_.push_back(written);
      lower_[written++] = 'k';
    } else {
      // The dotted I keeps its second byte, which ends the word as Python's combining dot does.
      lower_[written++] = rest.starts_with(kDottedCapitalI) ? 'i' : rest.front();
      rest.remove_prefix(1);
    }
  }
  std::fill_n(lower_.data() + written, length - written, 0);
  return written;
}

void WordScanner::find_runs() {
  const std::size_t length = length_;
  std::size_t begun = 0;
  std::uint64_t inside_word = 0;
  // The block after the last byte closes a word that ends the text.
  for (std::size_t at = 0; at <= length; at += kBlock) {
    if (runs_.size() < begun + kBlock) runs_.resize(2 * (begun + kBlock));
    const std::uint64_t mask = word_mask(lower_.data() + at);
    const std::uint64_t follows = mask << 1 | inside_word;
    std::uint64_t begins = mask & ~follows;
    std::uint64_t ends = ~mask & follows;
    Range* next_begun = &runs_[begun];
    Range* next_ended = next_begun - inside_word;
    inside_word = mask >> 63;
    begun += std::popcount(begins);
    // Fixed runs spare most mispredicted branches; the surplus is overwritten.
    const auto take_four = [&] {
      for (int step = 0; step < 4; ++step) {
        next_begun++->begin = at + std::countr_zero(begins);
        next_ended++->end = at + std::countr_zero(ends);
        begins &= begins - 1;
        ends &= ends - 1;
      }
    };
    take_four();
    if (at + kBlock / 2 < length) {
      take_four();
      take_four();
    }
    while ((begins | ends) != 0) take_four();
  }
  word_count_ = begun;
}

std::uint32_t WordScanner::source_offset(std::size_t offset) const {
  const std::size_t earlier = std::ranges::lower_bound(kelvins_, offset) - kelvins_.begin();
  const std::size_t shifted = offset + earlier * (kKelvinSign.size() - 1);
  // A word that ends in a dotted I ends after its second byte.
  const bool splits_character =
      offset > 0 && lower_[offset - 1] == 'i' && lower_[offset] == kDottedCapitalI.back();
  return shifted + (splits_character ? 1 : 0);
}

}  // namespace spamlab
