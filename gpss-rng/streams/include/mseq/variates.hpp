// The 24 distributions of GPSS World, with the same bits on every CPU. docs/streams.md defines each.
#pragma once

#include <mseq/stream.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

namespace mseq::streams {

inline constexpr std::size_t max_parameters = 4;

/// What a parameter may be, beyond finite.
enum class Domain : std::uint8_t {
    real,
    positive,
    integer,         ///< Truncated, and at most 10^12 in size.
    count,           ///< From 0 to 10^12.
    positive_count,  ///< From 1 to 10^12.
    probability,     ///< From 0 to 1.
    positive_probability,
};

/// How a parameter must stand to the earlier ones, which are then a minimum and a maximum.
enum class Order : std::uint8_t { any, not_below_first, between_first_two };

struct Parameter {
    std::string_view name;
    Domain domain = Domain::real;
    Order order = Order::any;
};

/// One row of the table of distributions.
struct Distribution {
    std::string_view name;                  ///< In capitals, as GPSS spells it.
    std::span<const Parameter> parameters;  ///< In the order of GPSS, without the stream number.
    std::string_view definition;            ///< One line, in which z is (x - locate) / scale and F the CDF.

    /// Draws with arguments that have passed `check`. A value too large for a double comes back infinite.
    double (*sample)(Stream& stream, const double* arguments);

    /// Throws InputError naming the distribution, the parameter, its rule and the value that broke it.
    void check(std::span<const double> arguments) const;
};

/// The table, in alphabetical order.
std::span<const Distribution> distributions();

/// The distribution of that name, in any case, or null.
const Distribution* find_distribution(std::string_view name);

/// A distribution with its arguments, checked once: `Variate service("gamma", {0, 2, 3}); service(stream);`
class Variate {
public:
    Variate(const Distribution& distribution, std::span<const double> arguments);
    Variate(std::string_view name, std::initializer_list<double> arguments);

    double operator()(Stream& stream) const { return sample_(stream, arguments_.data()); }

private:
    double (*sample_)(Stream&, const double*);
    std::array<double, max_parameters> arguments_{};
};

}  // namespace mseq::streams
