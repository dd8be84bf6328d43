#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mseq::app {

/// The students in a class list: one on each line, numbered or not, or a spreadsheet's rows under a header.
std::vector<std::string> read_names(std::string_view text);

}  // namespace mseq::app
