// Finds the lines of an answer that hold its data, among titles, names, headers and remarks.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mseq::app {

struct DataLine {
    std::size_t line = 0;
    std::vector<std::string> numbers;  ///< runs of digits, whatever stood between them
};

struct AnswerLines {
    std::vector<DataLine> rows;
    /// Lines such as "Sequence: 1111 0101", with those that continue them.
    std::vector<DataLine> labelled_bits;
    std::optional<std::string> period;
};

/// Throws InputError if a spreadsheet has rounded the digits away, or if there are several tables from one
/// first state and `table`, counted from 1, does not pick one.
AnswerLines find_data_lines(std::string_view text, std::size_t degree, std::optional<std::size_t> table);

bool is_binary(std::string_view digits);
std::string joined(const std::vector<std::string>& numbers);

}  // namespace mseq::app
