#pragma once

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
inline constexpr std::array<LookAlike, 224> kLookAlikes{{
    {0x0185, true, 'b', Likeness::kVariant},  // Ƅ
    {0x018D, false, 'g', Likeness::kVariant},  // ƍ
    {0x01BD, false, 's', Likeness::kVariant},  // ƽ
    {0x0251, false, 'a', Likeness::kVariant},  // ɑ
    {0x0261, false, 'g', Likeness::kVariant},  // ɡ
    {0x0262, false, 'g', Likeness::kVariant},  // ɢ
    {0x0263, false, 'y', Likeness::kVariant},  // ɣ
    {0x0269, false, 'i', Likeness::kVariant},  // ɩ
    {0x0269, true, 'I', Likeness::kVariant},  // Ɩ
    {0x026A, false, 'i', Likeness::kVariant},  // ɪ
    {0x026A, true, 'i', Likeness::kVariant},  // Ɪ
    {0x026F, false, 'w', Likeness::kVariant},  // ɯ
    {0x0274, false, 'n', Likeness::kVariant},  // ɴ
    {0x0280, false, 'r', Likeness::kVariant},  // ʀ
    {0x0280, true, 'R', Likeness::kVariant},  // Ʀ
    {0x028B, false, 'u', Likeness::kVariant},  // ʋ
    {0x028F, false, 'y', Likeness::kVariant},  // ʏ
    {0x0299, false, 'b', Likeness::kVariant},  // ʙ
    {0x029C, false, 'h', Likeness::kVariant},  // ʜ
    {0x029D, true, 'J', Likeness::kVariant},  // Ʝ
    {0x029F, false, 'l', Likeness::kVariant},  // ʟ
    {0x03B1, false, 'a', Likeness::kClose},  // α
    {0x03B1, true, 'A', Likeness::kClose},  // Α
    {0x03B2, true, 'B', Likeness::kClose},  // Β
    {0x03B3, false, 'y', Likeness::kClose},  // γ
    {0x03B5, false, 'e', Likeness::kLoose},  // ε
    {0x03B5, true, 'E', Likeness::kClose},  // Ε
    {0x03B6, true, 'Z', Likeness::kClose},  // Ζ
    {0x03B7, false, 'n', Likeness::kLoose},  // η
    {0x03B7, true, 'H', Likeness::kClose},  // Η
    {0x03B9, false, 'i', Likeness::kClose},  // ι
    {0x03B9, true, 'I', Likeness::kClose},  // Ι
    {0x03BA, false, 'k', Likeness::kLoose},  // κ
    {0x03BA, true, 'K', Likeness::kClose},  // Κ
    {0x03BC, true, 'M', Likeness::kClose},  // Μ
    {0x03BD, false, 'v', Likeness::kClose},  // ν
    {0x03BD, true, 'N', Likeness::kClose},  // Ν
    {0x03BF, false, 'o', Likeness::kClose},  // ο
    {0x03BF, true, 'O', Likeness::kClose},  // Ο
    {0x03C1, false, 'p', Likeness::kClose},  // ρ
    {0x03C1, true, 'P', Likeness::kClose},  // Ρ
    {0x03C3, false, 'o', Likeness::kClose},  // σ
    {0x03C4, false, 't', Likeness::kLoose},  // τ
    {0x03C4, true, 'T', Likeness::kClose},  // Τ
    {0x03C5, false, 'u', Likeness::kClose},  // υ
    {0x03C5, true, 'Y', Likeness::kClose},  // Υ
    {0x03C7, false, 'x', Likeness::kLoose},  // χ
    {0x03C7, true, 'X', Likeness::kClose},  // Χ
    {0x03C9, false, 'w', Likeness::kLoose},  // ω
    {0x03DD, true, 'F', Likeness::kClose},  // Ϝ
    {0x03F2, false, 'c', Likeness::kClose},  // ϲ
    {0x03F2, true, 'C', Likeness::kClose},  // Ϲ
    {0x03F3, false, 'j', Likeness::kClose},  // ϳ
    {0x03F3, true, 'J', Likeness::kClose},  // Ϳ
    {0x03FB, true, 'M', Likeness::kClose},  // Ϻ
    {0x0430, false, 'a', Likeness::kClose},  // а
    {0x0430, true, 'A', Likeness::kClose},  // А
    {0x0432, false, 'b', Likeness::kLoose},  // в
    {0x0432, true, 'B', Likeness::kClose},  // В
    {0x0433, false, 'r', Likeness::kClose},  // г
    {0x0435, false, 'e', Likeness::kClose},  // е
    {0x0435, true, 'E', Likeness::kClose},  // Е
    {0x043A, false, 'k', Likeness::kLoose},  // к
    {0x043A, true, 'K', Likeness::kClose},  // К
    {0x043C, false, 'm', Likeness::kLoose},  // м
    {0x043C, true, 'M', Likeness::kClose},  // М
    {0x043D, false, 'h', Likeness::kLoose},  // н
    {0x043D, true, 'H', Likeness::kClose},  // Н
    {0x043E, false, 'o', Likeness::kClose},  // о
    {0x043E, true, 'O', Likeness::kClose},  // О
    {0x0440, false, 'p', Likeness::kClose},  // р
    {0x0440, true, 'P', Likeness::kClose},  // Р
    {0x0441, false, 'c', Likeness::kClose},  // с
    {0x0441, true, 'C', Likeness::kClose},  // С
    {0x0442, false, 't', Likeness::kLoose},  // т
    {0x0442, true, 'T', Likeness::kClose},  // Т
    {0x0443, false, 'y', Likeness::kClose},  // у
    {0x0443, true, 'Y', Likeness::kClose},  // У
    {0x0445, false, 'x', Likeness::kClose},  // х
    {0x0445, true, 'X', Likeness::kClose},  // Х
    {0x044C, true, 'b', Likeness::kClose},  // Ь
    {0x0455, false, 's', Likeness::kClose},  // ѕ
    {0x0455, true, 'S', Likeness::kClose},  // Ѕ
    {0x0456, false, 'i', Likeness::kClose},  // і
    {0x0456, true, 'I', Likeness::kClose},  // І
    {0x0458, false, 'j', Likeness::kClose},  // ј
    {0x0458, true, 'J', Likeness::kClose},  // Ј
    {0x0461, false, 'w', Likeness::kClose},  // ѡ
    {0x0475, false, 'v', Likeness::kClose},  // ѵ
    {0x0475, true, 'V', Likeness::kClose},  // Ѵ
    {0x0493, false, 'f', Likeness::kLoose},  // ғ
    {0x04AF, false, 'y', Likeness::kClose},  // ү
    {0x04AF, true, 'Y', Likeness::kClose},  // Ү
    {0x04BB, false, 'h', Likeness::kClose},  // һ
    {0x04BD, false, 'e', Likeness::kClose},  // ҽ
    {0x04CF, false, 'l', Likeness::kLoose},  // ӏ
    {0x04CF, true, 'I', Likeness::kClose},  // Ӏ
    {0x0501, false, 'd', Likeness::kClose},  // ԁ
    {0x050D, false, 'g', Likeness::kLoose},  // ԍ
    {0x050D, true, 'G', Likeness::kClose},  // Ԍ
    {0x051B, false, 'q', Likeness::kClose},  // ԛ
    {0x051D, false, 'w', Likeness::kClose},  // ԝ
    {0x051D, true, 'W', Likeness::kClose},  // Ԝ
    {0x0561, false, 'w', Likeness::kClose},  // ա
    {0x0563, false, 'q', Likeness::kClose},  // գ
    {0x0566, false, 'q', Likeness::kClose},  // զ
    {0x0570, false, 'h', Likeness::kClose},  // հ
    {0x0578, false, 'n', Likeness::kClose},  // ո
    {0x057C, false, 'n', Likeness::kClose},  // ռ
    {0x057D, false, 'u', Likeness::kClose},  // ս
    {0x057D, true, 'U', Likeness::kClose},  // Ս
    {0x057F, true, 'S', Likeness::kClose},  // Տ
    {0x0581, false, 'g', Likeness::kClose},  // ց
    {0x0584, false, 'f', Likeness::kClose},  // ք
    {0x0585, false, 'o', Likeness::kClose},  // օ
    {0x0585, true, 'O', Likeness::kClose},  // Օ
    {0x10E7, false, 'y', Likeness::kClose},  // ყ
    {0x10FF, false, 'o', Likeness::kClose},  // ჿ
    {0x13FB, false, 'g', Likeness::kLoose},  // ᏻ
    {0x13FB, true, 'G', Likeness::kClose},  // Ᏻ
    {0x13FC, false, 'b', Likeness::kLoose},  // ᏼ
    {0x13FC, true, 'B', Likeness::kClose},  // Ᏼ
    {0x1D00, false, 'a', Likeness::kVariant},  // ᴀ
    {0x1D04, false, 'c', Likeness::kVariant},  // ᴄ
    {0x1D05, false, 'd', Likeness::kVariant},  // ᴅ
    {0x1D07, false, 'e', Likeness::kVariant},  // ᴇ
    {0x1D0A, false, 'j', Likeness::kVariant},  // ᴊ
    {0x1D0B, false, 'k', Likeness::kVariant},  // ᴋ
    {0x1D0D, false, 'm', Likeness::kVariant},  // ᴍ
    {0x1D0F, false, 'o', Likeness::kVariant},  // ᴏ
    {0x1D11, false, 'o', Likeness::kVariant},  // ᴑ
    {0x1D18, false, 'p', Likeness::kVariant},  // ᴘ
    {0x1D1B, false, 't', Likeness::kVariant},  // ᴛ
    {0x1D1C, false, 'u', Likeness::kVariant},  // ᴜ
    {0x1D20, false, 'v', Likeness::kVariant},  // ᴠ
    {0x1D21, false, 'w', Likeness::kVariant},  // ᴡ
    {0x1D22, false, 'z', Likeness::kVariant},  // ᴢ
    {0x1D26, false, 'r', Likeness::kClose},  // ᴦ
    {0x1D29, false, 'p', Likeness::kLoose},  // ᴩ
    {0x1D83, false, 'g', Likeness::kVariant},  // ᶃ
    {0x1D8C, false, 'y', Likeness::kVariant},  // ᶌ
    {0x1E9D, false, 'f', Likeness::kVariant},  // ẝ
    {0x1EFF, false, 'y', Likeness::kVariant},  // ỿ
    {0x2C85, false, 'r', Likeness::kClose},  // ⲅ
    {0x2C8F, true, 'H', Likeness::kClose},  // Ⲏ
    {0x2C93, true, 'I', Likeness::kClose},  // Ⲓ
    {0x2C95, false, 'k', Likeness::kLoose},  // ⲕ
    {0x2C95, true, 'K', Likeness::kClose},  // Ⲕ
    {0x2C99, true, 'M', Likeness::kClose},  // Ⲙ
    {0x2C9B, true, 'N', Likeness::kClose},  // Ⲛ
    {0x2C9F, false, 'o', Likeness::kClose},  // ⲟ
    {0x2C9F, true, 'O', Likeness::kClose},  // Ⲟ
    {0x2CA3, false, 'p', Likeness::kClose},  // ⲣ
    {0x2CA3, true, 'P', Likeness::kClose},  // Ⲣ
    {0x2CA5, false, 'c', Likeness::kClose},  // ⲥ
    {0x2CA5, true, 'C', Likeness::kClose},  // Ⲥ
    {0x2CA7, true, 'T', Likeness::kClose},  // Ⲧ
    {0x2CA9, true, 'Y', Likeness::kClose},  // Ⲩ
    {0x2CAD, true, 'X', Likeness::kClose},  // Ⲭ
    {0x2CD1, false, 'l', Likeness::kLoose},  // ⳑ
    {0x2CD1, true, 'L', Likeness::kClose},  // Ⳑ
    {0xA647, false, 'i', Likeness::kClose},  // ꙇ
    {0xA730, false, 'f', Likeness::kVariant},  // ꜰ
    {0xA731, false, 's', Likeness::kVariant},  // ꜱ
    {0xA799, false, 'f', Likeness::kVariant},  // ꞙ
    {0xA799, true, 'F', Likeness::kVariant},  // Ꞙ
    {0xA79F, false, 'u', Likeness::kVariant},  // ꞟ
    {0xA7AF, false, 'q', Likeness::kVariant},  // ꞯ
    {0xA7B5, true, 'B', Likeness::kVariant},  // Ꞵ
    {0xAB32, false, 'e', Likeness::kVariant},  // ꬲ
    {0xAB35, false, 'f', Likeness::kVariant},  // ꬵ
    {0xAB3D, false, 'o', Likeness::kVariant},  // ꬽ
    {0xAB47, false, 'r', Likeness::kVariant},  // ꭇ
    {0xAB48, false, 'r', Likeness::kVariant},  // ꭈ
    {0xAB4E, false, 'u', Likeness::kVariant},  // ꭎ
    {0xAB52, false, 'u', Likeness::kVariant},  // ꭒ
    {0xAB53, true, 'X', Likeness::kVariant},  // Ꭓ
    {0xAB5A, false, 'y', Likeness::kVariant},  // ꭚ
    {0xAB70, false, 'd', Likeness::kLoose},  // ꭰ
    {0xAB70, true, 'D', Likeness::kClose},  // Ꭰ
    {0xAB71, false, 'r', Likeness::kLoose},  // ꭱ
    {0xAB71, true, 'R', Likeness::kClose},  // Ꭱ
    {0xAB72, false, 't', Likeness::kLoose},  // ꭲ
    {0xAB72, true, 'T', Likeness::kClose},  // Ꭲ
    {0xAB75, false, 'i', Likeness::kClose},  // ꭵ
    {0xAB75, true, 'i', Likeness::kClose},  // Ꭵ
    {0xAB79, true, 'Y', Likeness::kClose},  // Ꭹ
    {0xAB7A, false, 'a', Likeness::kLoose},  // ꭺ
    {0xAB7A, true, 'A', Likeness::kClose},  // Ꭺ
    {0xAB7B, false, 'j', Likeness::kLoose},  // ꭻ
    {0xAB7B, true, 'J', Likeness::kClose},  // Ꭻ
    {0xAB7C, false, 'e', Likeness::kLoose},  // ꭼ
    {0xAB7C, true, 'E', Likeness::kClose},  // Ꭼ
    {0xAB81, false, 'r', Likeness::kClose},  // ꮁ
    {0xAB83, false, 'w', Likeness::kClose},  // ꮃ
    {0xAB83, true, 'W', Likeness::kClose},  // Ꮃ
    {0xAB87, false, 'm', Likeness::kLoose},  // ꮇ
    {0xAB87, true, 'M', Likeness::kClose},  // Ꮇ
    {0xAB8B, false, 'h', Likeness::kLoose},  // ꮋ
    {0xAB8B, true, 'H', Likeness::kClose},  // Ꮋ
    {0xAB8D, true, 'Y', Likeness::kClose},  // Ꮍ
    {0xAB90, false, 'g', Likeness::kLoose},  // ꮐ
    {0xAB90, true, 'G', Likeness::kClose},  // Ꮐ
    {0xAB92, true, 'h', Likeness::kClose},  // Ꮒ
    {0xAB93, false, 'z', Likeness::kClose},  // ꮓ
    {0xAB93, true, 'Z', Likeness::kClose},  // Ꮓ
    {0xAB9F, true, 'b', Likeness::kClose},  // Ꮟ
    {0xABA2, false, 'r', Likeness::kLoose},  // ꮢ
    {0xABA2, true, 'R', Likeness::kClose},  // Ꮢ
    {0xABA4, true, 'W', Likeness::kClose},  // Ꮤ
    {0xABA5, true, 'S', Likeness::kClose},  // Ꮥ
    {0xABA9, false, 'v', Likeness::kClose},  // ꮩ
    {0xABA9, true, 'V', Likeness::kClose},  // Ꮩ
    {0xABAA, false, 's', Likeness::kClose},  // ꮪ
    {0xABAA, true, 'S', Likeness::kClose},  // Ꮪ
    {0xABAE, false, 'l', Likeness::kLoose},  // ꮮ
    {0xABAE, true, 'L', Likeness::kClose},  // Ꮮ
    {0xABAF, false, 'c', Likeness::kClose},  // ꮯ
    {0xABAF, true, 'C', Likeness::kClose},  // Ꮯ
    {0xABB2, false, 'p', Likeness::kLoose},  // ꮲ
    {0xABB2, true, 'P', Likeness::kClose},  // Ꮲ
    {0xABB6, false, 'k', Likeness::kLoose},  // ꮶ
    {0xABB6, true, 'K', Likeness::kClose},  // Ꮶ
    {0xABB7, true, 'd', Likeness::kClose},  // Ꮷ
}};
// clang-format on

}  // namespace spamlab
