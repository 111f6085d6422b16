#include "bayes/tuned/passages.hpp"

#include <algorithm>

namespace spamlab {
namespace {

// A stretch whose words' log ratios add up to less is not worth judging.
constexpr float kLeastSum = 6;

struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
  float sum = 0;
};

// The nearest place at or before `at` that splits no word, or at least no character.
std::size_t edge_before(std::string_view text, std::size_t at) {
  constexpr std::size_t kLongestWord = 24;
  if (at >= text.size()) return text.size();
  for (std::size_t back = 0; back < std::min(at, kLongestWord); ++back) {
    if (is_blank(text[at - back - 1])) return at - back;
  }
  if (at <= kLongestWord) return 0;
  while (continues_character(text[at])) --at;
  return at;
}

// Keeps the stretches with the highest sums, by Kadane's method.
class Stretches {
 public:
  explicit Stretches(std::size_t most) : best_(most) {}

  void add(std::size_t begin, std::size_t end, float value) {
    if (sum_ <= 0) peak_.begin = begin;
    sum_ += value;
    if (sum_ > peak_.sum) peak_ = {peak_.begin, end, sum_};
    if (sum_ <= 0) finish();
  }

  const std::vector<Stretch>& finish() {
    if (peak_.sum > best_.back().sum) {
      best_.back() = peak_;
      for (auto at = best_.size() - 1; at > 0 && best_[at].sum > best_[at - 1].sum; --at)
        std::swap(best_[at], best_[at - 1]);
    }
    sum_ = peak_.sum = 0;
    return best_;
  }

 private:
  std::vector<Stretch> best_;
  Stretch peak_;
  float sum_ = 0;
};

}  // namespace

std::vector<std::string_view> suspect_passages(std::string_view text, const Experts& experts,
                                               std::size_t shortest) {
  if (text.size() < 2 * shortest) return {};
  FeatureSpace& space = experts.space();
  const auto ratio_of = experts.ratios(kWords);
  Stretches stretches(text.size() > 50 * shortest ? 4 : 2);
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    if (begin > 0) space.look_up_words(text.substr(begin));
    end = edge_before(text, begin + space.reader().text().bytes_read());
    const auto words = space.token_words();
    for (std::size_t at = 0; at < words.size(); ++at) {
      // A row of dashes is one dash.
      if (at > 0 && words[at - 1] == words[at]) continue;
      const Range bytes = space.reader().text().source_of(space.reader().tokens()[at].characters);
      if (begin + bytes.begin >= end) break;
      stretches.add(begin + bytes.begin, begin + bytes.end, ratio_of(words[at]));
    }
  }

  std::vector<std::string_view> passages;
  for (auto [begin, end, sum] : stretches.finish()) {
    if (sum <= kLeastSum) break;
    const std::size_t length = std::max(end - begin, shortest);
    begin = std::min(begin - std::min(begin, (length - (end - begin)) / 2), text.size() - length);
    end = std::max(end, edge_before(text, begin + length));
    begin = edge_before(text, begin);
    passages.push_back(text.substr(begin, end - begin));
  }
  return passages;
}

}  // namespace spamlab
