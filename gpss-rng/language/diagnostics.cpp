#include "gpss-rng/language/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <limits>

#include "gpss-rng/language/text.hpp"

namespace mseq::gpss {
namespace {

std::string summarize_first_error(const std::vector<Diagnostic>& diagnostics) {
    const auto first = std::ranges::find_if(diagnostics, &Diagnostic::is_error);
    return first == diagnostics.end() ? "the model has errors" : summarize(*first);
}

}  // namespace

ModelError::ModelError(std::vector<Diagnostic> diagnostics)
    : InputError(summarize_first_error(diagnostics)),
      diagnostics_(std::make_shared<const std::vector<Diagnostic>>(std::move(diagnostics))) {}

Diagnostic diagnose(const Line& line, SyntaxFault fault) {
    const char* start = line.text.data();
    const char* place = fault.where.data();
    const std::less_equal<> ordered;
    const bool is_inside =
        place != nullptr && ordered(start, place) && ordered(place, start + line.text.size());
    const std::size_t column =
        is_inside ? count_characters({start, place}) + 1 : 0;  // a setting is not inside
    if (!is_inside && !fault.where.empty()) fault.message += " (in a value that was set)";
    return {true,
            std::string(line.file),
            line.number,
            static_cast<std::uint32_t>(column),
            std::string(line.text),
            std::move(fault.message),
            std::move(fault.suggestion)};
}

std::string summarize(const Diagnostic& diagnostic) {
    std::string place = diagnostic.file;
    if (diagnostic.line != 0) place += fmt::format(":{}", diagnostic.line);
    if (diagnostic.line != 0 && diagnostic.column != 0) place += fmt::format(":{}", diagnostic.column);
    return place.empty() ? diagnostic.message : fmt::format("{}: {}", place, diagnostic.message);
}

void Diagnostics::error(const Line& line, SyntaxFault fault) {
    found_.emplace_back(line.order, diagnose(line, std::move(fault)));
    if (++errors_ < max_count) return;
    found_.emplace_back(std::numeric_limits<std::uint32_t>::max(),
                        diagnose({line.file, {}}, {{}, fmt::format("stopped after {} errors", max_count)}));
    finish();
}

void Diagnostics::warn(const Line& line, SyntaxFault fault) {
    if (found_.size() - errors_ >= max_count) return;
    found_.emplace_back(line.order, diagnose(line, std::move(fault))).second.is_error = false;
}

std::vector<Diagnostic> Diagnostics::finish() {
    std::ranges::stable_sort(found_, {},
                             [](const auto& entry) { return std::pair(entry.first, entry.second.column); });
    std::vector<Diagnostic> sorted;
    sorted.reserve(found_.size());
    for (auto& entry : found_) sorted.push_back(std::move(entry.second));
    if (has_errors()) throw ModelError(std::move(sorted));
    return sorted;
}

}  // namespace mseq::gpss
