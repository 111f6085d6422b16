#include "bayes/tuned/examples.hpp"

#include <utility>

namespace spamlab {
namespace {

// A text and its exact copies.
struct Text {
  Row row;
  ClassCounts copies;
  // The classes that it counts for.
  ClassCounts counted;
};

std::vector<Text> shuffled_texts(const Sample& sample) {
  std::vector<Text> texts;
  texts.reserve(sample.rows.size());
  std::vector<Id> place_of(sample.data.size(), kNoId);
  for (const Row row : sample.rows) {
    Id& place = place_of[sample.data.text_id(row)];
    if (place == kNoId) {
      place = texts.size();
      texts.push_back({row, {}, {}});
    }
    ++texts[place].copies.of(sample.data.is_spam(row));
  }
  // std::shuffle differs between standard libraries, and a model must not.
  for (std::size_t count = texts.size(); count > 1; --count) {
    std::swap(texts[count - 1], texts[(mix(mix(0, count), 0) >> 32) % count]);
  }
  return texts;
}

// A text has each label that a third of its copies have. Of the near-copies with this label the
// shortest counts, since campaigns vary a text by adding to it.
void choose_counted(std::span<Text> texts, const Dataset& data, bool is_spam, std::size_t most) {
  NearCopies earlier(data.sketches(), most);
  std::vector<Id> group_of(data.size());
  std::vector<Text*> shortest;
  for (Text& text : texts) {
    if (3 * text.copies.of(is_spam) < text.copies.total()) continue;
    const Id like = earlier.one_like(text.row);
    earlier.add(text.row);
    group_of[text.row] = like == kNoId ? shortest.size() : group_of[like];
    if (like == kNoId) {
      shortest.push_back(&text);
    } else if (Text*& best = shortest[group_of[like]];
               data.message(text.row).text.size() < data.message(best->row).text.size()) {
      best = &text;
    }
  }
  for (Text* text : shortest) text->counted.of(is_spam) = 1;
}

}  // namespace

std::vector<Example> distinct_examples(const Sample& sample) {
  std::vector<Text> texts = shuffled_texts(sample);
  const ClassCounts totals = sample.totals();
  choose_counted(texts, sample.data, true, totals.spam);
  choose_counted(texts, sample.data, false, totals.ham);

  std::vector<Example> examples;
  examples.reserve(texts.size());
  for (const auto& [row, _, counted] : texts) {
    if (counted.spam != 0) examples.push_back({row, true, counted});
    if (counted.ham != 0) examples.push_back({row, false, counted});
  }
  return examples;
}

ClassCounts totals_of(std::span<const Example> examples) {
  ClassCounts totals;
  for (const Example& example : examples) ++totals.of(example.is_spam);
  return totals;
}

}  // namespace spamlab
