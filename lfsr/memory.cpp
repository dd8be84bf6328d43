#include "lfsr/memory.hpp"

#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <mseq/error.hpp>
#include <optional>

namespace mseq {
namespace {

/// What is left for the rest of the program, and what is granted without asking the system.
constexpr double margin = 64e6;

// The number after `label` near the start of a system file.
std::optional<double> system_figure(const char* path, std::string_view label) {
    std::FILE* file = std::fopen(path, "r");
    if (file == nullptr) return {};
    std::array<char, 4096> text{};
    const std::size_t at =
        std::string_view(text.data(), std::fread(text.data(), 1, text.size() - 1, file)).find(label);
    std::fclose(file);
    if (at == std::string_view::npos) return {};
    const double figure = std::strtod(&text[at + label.size()], nullptr);
    return figure > 0 ? std::optional(figure) : std::nullopt;
}

double available_bytes() {
    double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    if (const auto kilobytes = system_figure("/proc/meminfo", "MemAvailable:")) bytes = *kilobytes * 1024;
    if (const auto container = system_figure("/sys/fs/cgroup/memory.max", ""))
        bytes = std::min(bytes, *container);
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        const double used = system_figure("/proc/self/status", "VmSize:").value_or(0) * 1024;
        bytes = std::min(bytes, static_cast<double>(limit.rlim_cur) - used);
    }
    return std::max(bytes - margin, margin);
}

}  // namespace

void prefer_huge_pages(void* start, std::size_t bytes) {
    constexpr std::size_t huge_page = 1 << 21;
    if (std::align(huge_page, huge_page, start, bytes) != nullptr) {
        madvise(start, bytes / huge_page * huge_page, MADV_HUGEPAGE);
    }
}

std::uint64_t bits_that_fit(double bytes_per_bit) {
    return static_cast<std::uint64_t>(available_bytes() / bytes_per_bit);
}

void require_memory(std::string_view job, std::uint64_t bits, double bytes_per_bit) {
    const double bytes = static_cast<double>(bits) * bytes_per_bit;
    if (bytes <= margin) return;
    const std::uint64_t fit = bits_that_fit(bytes_per_bit);
    if (bits > fit) {
        throw LimitError(fmt::format("{} of {} bits needs {:.1f} GB of memory; about {} bits would fit", job,
                                     bits, bytes / 1e9, fit));
    }
}

}  // namespace mseq
