#pragma once

// The features as docs/model-file.md defines them, with no thought for speed.

#include <string>
#include <vector>

#include "text/features.hpp"

namespace spamlab::plain {

struct Char {
  char32_t code;
  Kind kind;
};
using Text = std::vector<Char>;

void fold_look_alikes(Text& text);

// Expert by expert, in the order of the text, repeats included.
std::vector<Feature> features(Message message, FeatureRules rules);

}  // namespace spamlab::plain
