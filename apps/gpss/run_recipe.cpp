// The end of every report: what is needed to repeat it.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "apps/gpss/run_report.hpp"

namespace mseq::app {
namespace {

using present::Json;
using streams::Reuse;
using Kind = streams::Source::Kind;
using Owner = streams::Usage::Owner;

std::string quoted_for_shell(const std::string& word) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/";
    if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) return word;
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

std::string name_of(const streams::Usage& usage) {
    if (usage.owner == Owner::shared) return "the only stream";
    return fmt::format("{}{}", usage.owner == Owner::numbered ? "RN" : "block ", usage.number);
}

}  // namespace

std::string Recipe::title() const { return std::filesystem::path(model).stem().string(); }

std::vector<std::string> Recipe::warnings() const {
    const auto has = [&](Reuse reuse) {
        return std::ranges::find(draws, reuse, &streams::Usage::reuse) != draws.end();
    };
    if (has(Reuse::wrapped)) {
        return {fmt::format(
            "WARNING: the run went round the cycle of {}, so its random numbers repeat. Use a higher degree.",
            source.name())};
    }
    if (has(Reuse::overlapped)) {
        return {
            fmt::format("WARNING: replications overlap on the cycle of {}, so they are not independent. Use "
                        "a higher degree.",
                        source.name())};
    }
    return {};
}

std::vector<std::string> Recipe::footer() const {
    std::vector<std::string> lines = warnings();
    std::string command = "gpss run " + quoted_for_shell(std::filesystem::path(model).filename().string());
    for (const std::string& word : options) command += " " + quoted_for_shell(word);
    const std::string_view origin = source.kind() == Kind::filtered ? ""
                                    : source.kind() == Kind::replay ? "uniforms from "
                                                                    : "plain register ";
    lines.push_back(fmt::format("mseq {}, stream format {}, {}{}, seed {}", MSEQ_VERSION,
                                streams::format_version, origin, source.name(), seed));
    lines.push_back(std::move(command));
    for (const streams::Usage& usage : draws)
        lines.push_back(fmt::format("Draws from {}: {}", name_of(usage), usage.draws));
    if (draws.empty()) lines.emplace_back("No random numbers were drawn.");
    return lines;
}

Json Recipe::to_json() const {
    const auto usage_json = [](const streams::Usage& usage) {
        return Json::object({{"stream", usage.owner == Owner::numbered ? Json(usage.number) : Json()},
                             {"block", usage.owner == Owner::block ? Json(usage.number) : Json()},
                             {"draws", usage.draws},
                             {"wrapped", usage.reuse == Reuse::wrapped},
                             {"overlapped", usage.reuse == Reuse::overlapped}});
    };
    return Json::object({{"version", MSEQ_VERSION},
                         {"format", streams::format_version},
                         {"source", source.name()},
                         {"polynomial", source.kind() == Kind::plain_register ? Json(source.name()) : Json()},
                         {"seed", std::to_string(seed)},
                         {"options", options},
                         {"draws", Json::array(draws, usage_json)},
                         {"warnings", warnings()}});
}

}  // namespace mseq::app
