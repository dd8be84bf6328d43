#include "apps/cli/help.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/present/unicode.hpp"

namespace mseq::cli {
namespace {

constexpr std::size_t screen_width = 100;

// Continues a line that is already `indent` columns long.
std::string wrapped(std::string_view words, std::size_t indent = 0) {
    std::string text;
    std::size_t column = indent;
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        words.remove_prefix(std::min(word.size() + 1, words.size()));
        if (column > indent && column + 1 + present::width_of(word) > screen_width) {
            text += '\n' + std::string(indent, ' ');
            column = indent;
        } else if (column > indent) {
            text += ' ';
            ++column;
        }
        text += word;
        column += present::width_of(word);
    }
    return text + '\n';
}

std::string item(std::string_view name, std::string_view explanation, std::size_t indent) {
    std::string text = "  " + std::string(name);
    text +=
        text.size() + 2 > indent ? '\n' + std::string(indent, ' ') : std::string(indent - text.size(), ' ');
    return text + wrapped(explanation, indent);
}

std::string section(std::string_view title, const std::string& items) {
    return items.empty() ? "" : fmt::format("\n{}:\n{}", title, items);
}

}  // namespace

std::string synopsis(const Usage& usage) {
    std::string text = usage.name;
    for (const Option& option : usage.options) {
        if (option.is_required) {
            text += ' ' + heading(option);
        } else if (option.names.empty()) {
            text += " [" + heading(option) + ']';
        }
    }
    return text + " [options]";
}

std::string heading(const Option& option) {
    if (option.names.empty()) return option.value_name + (option.is_repeatable ? "..." : "");
    std::string text = option.names;
    if (const std::size_t comma = text.find(','); comma != std::string::npos) text.insert(comma + 1, " ");
    return option.value_name.empty() ? text : text + ' ' + option.value_name;
}

std::string help(const Usage& usage) {
    constexpr std::size_t indent = 26;
    std::string text = fmt::format("{}\nUsage: {}\n", wrapped(usage.summary), synopsis(usage));
    for (const std::string& paragraph : usage.paragraphs) text += '\n' + wrapped(paragraph);

    std::string arguments;
    std::string options;
    for (const Option& option : usage.options) {
        (option.names.empty() ? arguments : options) += item(heading(option), option.help, indent);
    }
    std::string examples;
    for (const Example& example : usage.examples) examples += item(example.line, example.purpose, 6);
    return text + section("Arguments", arguments) + section("Options", options) +
           section("Examples", examples);
}

std::string help(const Program& program, std::string_view prefix) {
    std::string commands;
    for (const Entry& entry : program.commands) {
        if (entry.name.starts_with(prefix)) commands += item(entry.name, entry.summary, 15);
    }
    std::string examples;
    for (const auto& [line, purpose] : program.examples) examples += item(line, purpose, 6);
    return fmt::format(
        "{1}\nUsage: {0} COMMAND [options]\n\n{2}{3}{4}\n'{0} COMMAND --help' describes a command, and '{0} "
        "--version' the build.\n{5}\n",
        program.name, wrapped(program.summary), wrapped(program.description), section("Commands", commands),
        section("Examples", examples), exit_statuses);
}

}  // namespace mseq::cli
