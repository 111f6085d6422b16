#include "bayes/tuned/examples.hpp"

#include <utility>

#include "text/prefetch.hpp"

namespace spamlab {
namespace {

// A text and its exact copies.
struct Text {
  Row row;
  std::size_t length;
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
      texts.push_back({row, sample.data.message(row).text.size(), {}, {}});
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
void choose_counted(std::span<Text> texts, const Dataset& data, bool is_spam) {
  std::vector<Text*> labelled;
  Rows rows;
  for (Text& text : texts) {
    if (3 * text.copies.of(is_spam) < text.copies.total()) continue;
    labelled.push_back(&text);
    rows.push_back(text.row);
  }
  const std::vector<Id> likes = NearCopies(data.sketches(), rows.size()).add_and_match(rows);
  std::vector<Id> group_of(data.size());
  std::vector<Text*> shortest;
  for (std::size_t at = 0; Text* const text : labelled) {
    const Id like = likes[at++];
    group_of[text->row] = like == kNoId ? shortest.size() : group_of[like];
    if (like == kNoId) {
      shortest.push_back(text);
    } else if (Text*& best = shortest[group_of[like]]; text->length < best->length) {
      best = text;
    }
  }
  for (Text* text : shortest) text->counted.of(is_spam) = 1;
}

}  // namespace

std::vector<Example> distinct_examples(const Sample& sample) {
  std::vector<Text> texts = shuffled_texts(sample);
  choose_counted(texts, sample.data, true);
  choose_counted(texts, sample.data, false);

  std::vector<Example> examples;
  examples.reserve(texts.size());
  for (const Text& text : texts) {
    if (text.counted.spam != 0) examples.push_back({text.row, true, text.counted});
    if (text.counted.ham != 0) examples.push_back({text.row, false, text.counted});
  }
  return examples;
}

void for_each_example(const Dataset& data, std::span<const Example> examples,
                      const std::function<void(const Example&)>& visit) {
  in_blocks(examples, [&](std::span<const Example> block) {
    prefetch(block, [&](const Example& example) { return data.message(example.row).text.size(); });
    prefetch(block, [&](const Example& example) {
      const std::string_view text = data.message(example.row).text;
      return text.empty() ? 0 : text.front() + text[text.size() / 2] + text.back();
    });
    for (const Example& example : block) visit(example);
  });
}

ClassCounts totals_of(std::span<const Example> examples) {
  ClassCounts totals;
  for (const Example& example : examples) ++totals.of(example.is_spam);
  return totals;
}

}  // namespace spamlab
