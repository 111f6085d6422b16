#pragma once

#include <span>

#include "text/characters.hpp"

namespace spamlab {

// Puts each word that is disguised with another script's letters back into its own script, letter
// for letter. `text` ends in a space. docs/model-file.md gives the rules.
void fold_look_alikes(std::span<Character> text);

}  // namespace spamlab
