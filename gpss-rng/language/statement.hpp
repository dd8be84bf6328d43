// A line of GPSS, split into its fields.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "gpss-rng/language/diagnostics.hpp"
#include "gpss-rng/language/vocabulary.hpp"

namespace mseq::gpss {

inline constexpr std::size_t max_name_size = 250;

/// Every field points into the line's text, until a setting replaces it.
struct Statement {
    Line line;
    std::string_view number{};
    std::string_view label{};
    std::string_view verb_text{};
    const VerbInfo* verb = nullptr;  ///< Null if it is unknown; a guess if it is misspelt.
    std::string_view relation{};
    std::vector<std::string_view> operands{};  ///< Without empty ones at the end.
    std::string_view comment{};                ///< With its semicolon, if it has one.
    bool is_set = false;                       ///< A setting has replaced operand A.
    std::vector<Line> points{};                ///< The lines that follow a FUNCTION.
    std::optional<SyntaxFault> fault{};        ///< If so, the fields are a guess, kept so as to avoid echoes.

    [[nodiscard]] bool is(Verb wanted) const { return verb != nullptr && verb->verb == wanted; }
    [[nodiscard]] bool is(Category wanted) const { return verb != nullptr && verb->category == wanted; }

    /// Empty, and at the end of the last field, if it is left out.
    [[nodiscard]] std::string_view operand(std::size_t index) const;
};

/// Whether the line holds nothing but a comment.
bool is_remark(std::string_view line);

/// Whether the line is shaped like a list of a function's points: its first field has a comma and is no verb.
bool holds_points(std::string_view line);

Statement split_statement(const Line& line);

/// Throws SyntaxFault unless the word is a well-formed name.
void check_name(std::string_view word);

/// Throws SyntaxFault if the text that follows the operands looks like more of them.
void check_comment(std::string_view comment);

}  // namespace mseq::gpss
