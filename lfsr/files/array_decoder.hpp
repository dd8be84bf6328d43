// Binary arrays with an element for each bit.
#pragma once

#include <memory>
#include <string>

#include "lfsr/files/bit_reader.hpp"

namespace mseq {

inline constexpr std::string_view npy_magic = "\x93NUMPY";

/// Takes the header off `head`, the start of a .npy file.
std::unique_ptr<BitDecoder> npy_decoder(std::string& head, std::optional<double> threshold);

std::unique_ptr<BitDecoder> unpacked_decoder(std::optional<double> threshold);

}  // namespace mseq
