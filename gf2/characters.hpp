// Tests on the bytes of UTF-8 text that, unlike those of <cctype>, take any char and ignore the locale.
#pragma once

namespace mseq {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Whether the byte is not the first of its character.
constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

}  // namespace mseq
