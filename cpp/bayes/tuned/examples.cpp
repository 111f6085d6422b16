#include "bayes/tuned/examples.hpp"

#include <utility>

namespace spamlab {

// Copies would vouch for each other when one is left out, so a text counts once: for each label
// that a third of its copies have. So would near-copies of the same class, and the first stands for
// all.
std::vector<Example> distinct_examples(const Sample& sample) {
  struct Text {
    Row row;
    ClassCounts copies;
  };
  std::vector<Text> texts;
  texts.reserve(sample.rows.size());
  std::vector<Id> place_of(sample.data.size(), kNoId);
  for (const Row row : sample.rows) {
    Id& place = place_of[sample.data.text_id(row)];
    if (place == kNoId) {
      place = texts.size();
      texts.push_back({row, {}});
    }
    ++texts[place].copies.of(sample.data.is_spam(row));
  }
  // std::shuffle differs between standard libraries, and a model must not.
  for (std::size_t count = texts.size(); count > 1; --count) {
    std::swap(texts[count - 1], texts[(mix(mix(0, count), 0) >> 32) % count]);
  }

  std::vector<Example> examples;
  examples.reserve(texts.size());
  const ClassCounts totals = sample.totals();
  NearCopies spam(sample.data.sketches(), totals.spam);
  NearCopies ham(sample.data.sketches(), totals.ham);
  const auto is_first = [](NearCopies& earlier, Row row) {
    const bool is_new = !earlier.has_one_like(row);
    earlier.add(row);
    return is_new;
  };
  for (const auto& [row, copies] : texts) {
    const ClassCounts counted{3 * copies.spam >= copies.total() && is_first(spam, row) ? 1U : 0U,
                              3 * copies.ham >= copies.total() && is_first(ham, row) ? 1U : 0U};
    if (counted.spam != 0) examples.push_back({row, true, counted});
    if (counted.ham != 0) examples.push_back({row, false, counted});
  }
  return examples;
}

}  // namespace spamlab
