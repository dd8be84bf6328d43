// The kinds of value that an option takes. Each `parse` throws an InputError that says what it expected.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mseq::cli {

/// One of `count` parts of a job. It is typed I/N with I from 1 to N; `index` is I - 1.
struct Shard {
    std::uint64_t index = 0;
    std::uint64_t count = 1;
};

/// A whole number written as 1000000, 1e6, 2.5e6, 2^20, 2^20-1 or 0xFF, within the bounds.
std::uint64_t parse_count(std::string_view text, std::uint64_t least = 0,
                          std::uint64_t most = std::numeric_limits<std::uint64_t>::max());

void parse(std::string_view text, std::string& value);
/// Finite only.
void parse(std::string_view text, double& value);
void parse(std::string_view text, Shard& value);

/// Not negative, whatever the type.
template <std::integral Integer>
void parse(std::string_view text, Integer& value) {
    value = static_cast<Integer>(parse_count(text, 0, std::numeric_limits<Integer>::max()));
}

template <typename Value>
void parse(std::string_view text, std::optional<Value>& value) {
    parse(text, value.emplace());
}

template <typename Value>
void parse(std::string_view text, std::vector<Value>& values) {
    parse(text, values.emplace_back());
}

template <typename>
inline constexpr bool is_list = false;
template <typename Value>
inline constexpr bool is_list<std::vector<Value>> = true;

}  // namespace mseq::cli
