#pragma once

#include <span>
#include <string>
#include <string_view>

namespace mseq::cli {

/// The end of a message about a mistyped word: "; did you mean X?" if a known word is near it, or
/// `otherwise`.
std::string suggest(std::string_view typed, std::span<const std::string_view> known,
                    std::string_view otherwise);

}  // namespace mseq::cli
