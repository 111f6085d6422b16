// Writes the table of letters that pass for Latin ones, from Unicode's confusables and names.
// Model files depend on the table, so a change to it is a change of format.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import confusables from "unhomoglyph/data.json" with { type: "json" };
// @ts-expect-error The package has no types.
import { unicodeName } from "unicode-name";
import { root } from "./lib/process.mjs";

// Unicode leaves these out, or pairs them with another letter than the one that they are used for.
/** @type {Record<string, string>} */
const ADDED = { ε: "e", η: "n", χ: "x", ω: "w", ғ: "f", ӏ: "l" };

/** @type {Record<string, string>} */
const prototypes = confusables;
const letters = Array.from({ length: 0x10000 - 0x80 }, (_, at) => String.fromCharCode(0x80 + at))
  .filter((letter) => /[\p{Lu}\p{Ll}]/u.test(letter))
  // Folding has dealt with the rest by then, but leaves the lunate sigmas for this table.
  .filter((letter) => letter.normalize("NFKD") === letter || "ϲϹ".includes(letter));

/** @param {string} letter */
const smallCapital = (letter) =>
  /^LATIN (?:CAPITAL )?LETTER SMALL CAPITAL ([A-Z])$/.exec(unicodeName(letter))?.[1]?.toLowerCase();

/** @param {string} letter */
const prototype = (letter) => prototypes[letter] ?? letter;

const bySmallCapital = new Map(
  letters.filter(smallCapital).map((letter) => [prototype(letter), smallCapital(letter)]),
);

/** @param {string} letter */
function likeness(letter) {
  const exact = smallCapital(letter) ?? prototype(letter);
  const isLatin = /\p{sc=Latin}/u.test(letter);
  if (ADDED[letter]) return { latin: ADDED[letter], kind: "kLoose" };
  if (/^[a-z]$/i.test(exact)) {
    // Unicode files I under l.
    const latin = exact === "l" && /\p{Lu}/u.test(letter) ? "I" : exact;
    return { latin, kind: isLatin ? "kVariant" : "kClose" };
  }
  const latin = bySmallCapital.get(exact);
  return latin && !isLatin ? { latin, kind: "kLoose" } : undefined;
}

const rows = letters.flatMap((letter) => {
  const found = likeness(letter);
  const folded = letter.toLowerCase().toUpperCase().toLowerCase();
  if (!found || folded < "\x80") return [];
  const code = folded.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  const isCapital = /\p{Lu}/u.test(letter);
  return `    {0x${code}, ${isCapital}, '${found.latin}', Likeness::${found.kind}},  // ${letter}`;
});

writeFileSync(
  join(root, "cpp", "text", "look_alike_table.hpp"),
  `#pragma once

// Written by scripts/look-alikes.mjs from Unicode's confusables (UTS #39, version 13) and character
// names. Copyright Unicode, Inc., under the licence in scripts/unicode-license.txt.

#include <array>
#include <cstdint>

namespace spamlab {

enum class Likeness : std::uint8_t {
  kClose,
  // A Latin letter in another form, such as a small capital.
  kVariant,
  // A reader can tell it from the Latin letter, and still reads it as that in a Latin word.
  kLoose,
};

struct LookAlike {
  // Case-folded.
  char16_t code;
  bool is_capital;
  unsigned char latin;
  Likeness likeness;
};

// clang-format off
inline constexpr std::array<LookAlike, ${rows.length}> kLookAlikes{{
${rows.sort().join("\n")}
}};
// clang-format on

}  // namespace spamlab
`,
);
