#include "apps/gpss/model_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "apps/io/console.hpp"
#include "apps/io/input.hpp"
#include "gf2/characters.hpp"
#include "gpss-rng/language/diagnostics.hpp"

namespace mseq::app {
namespace {

/// RTF and UTF-16 take several bytes for a character.
constexpr std::size_t max_file_bytes = 4 * gpss::max_model_bytes;
constexpr std::size_t shown_before = 80;
constexpr std::size_t shown_width = 160;

/// A link inside the folder may lead out of it.
std::string included_path(const std::string& model, const std::string& relative) {
    namespace fs = std::filesystem;
    const fs::path path = fs::path(model).parent_path() / relative;
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw InputError(fmt::format("cannot read {}: {}", path.string(), error.message()));
    const fs::path inside = real.lexically_relative(fs::canonical(fs::absolute(model).parent_path()));
    if (inside.empty() || *inside.begin() == "..")
        throw InputError(fmt::format("{} leads outside the model's folder", relative));
    if (!fs::is_regular_file(real)) throw InputError(fmt::format("{} is not a plain file", relative));
    return path.string();
}

/// The line, or the part of a long one round the column, and below it a mark.
std::string excerpt(const gpss::Diagnostic& diagnostic) {
    const std::size_t first = std::max<std::size_t>(diagnostic.column, shown_before) - shown_before;
    std::string line;
    std::string mark;
    std::size_t column = 0;
    for (const char byte : diagnostic.source) {
        const bool starts_character = !continues_character(byte);
        column += starts_character ? 1 : 0;
        if (column <= first || column > first + shown_width) continue;
        line += byte;
        if (starts_character && column < diagnostic.column) mark += byte == '\t' ? '\t' : ' ';
    }
    const std::string text =
        fmt::format("\n{:>5} | {}", diagnostic.line != 0 ? std::to_string(diagnostic.line) : "", line);
    return diagnostic.column == 0 ? text : fmt::format("{}\n      | {}^", text, mark);
}

}  // namespace

gpss::ModelText read_model(const std::string& path) {
    io::Input input(path);
    std::string bytes = input.read_rest(max_file_bytes);
    std::optional<std::string> text;
    try {
        text = gpss::unpack_world_file(bytes);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", input.name(), error.what()));
    }
    return {input.name(), text ? std::move(*text) : io::decode_text(std::move(bytes), input.name())};
}

gpss::ModelOptions options_for(const std::string& path, gpss::Clock clock) {
    gpss::ModelOptions options;
    options.clock = clock;
    if (path != "-")
        options.include = [path](const std::string& relative) {
            return read_model(included_path(path, relative)).text;
        };
    return options;
}

void declare_clock(cli::Command& command, gpss::Clock& clock) {
    command.choice("--clock", clock, {{"real", gpss::Clock::real}, {"integer", gpss::Clock::integer}},
                   "GPSS World's real clock (default), or the classic rules with whole times and attributes");
}

void show_diagnostics(const std::vector<gpss::Diagnostic>& diagnostics) {
    for (gpss::Diagnostic diagnostic : diagnostics) {
        diagnostic.message.insert(0, diagnostic.is_error ? "error: " : "warning: ");
        std::string text = gpss::summarize(diagnostic);
        if (!diagnostic.source.empty()) text += excerpt(diagnostic);
        if (!diagnostic.suggestion.empty()) text += "\n      = " + diagnostic.suggestion;
        io::note(text);
    }
}

}  // namespace mseq::app
