#pragma once

#include <deque>
#include <span>

#include "apps/cli/command.hpp"

namespace mseq::cli {

/// Hands each word of the command line to its option, or throws an InputError that names the word at fault.
void read_arguments(std::span<const char* const> words, std::deque<Option>& options);

}  // namespace mseq::cli
