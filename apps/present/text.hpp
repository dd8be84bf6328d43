// A run of words, formulas and messages that does not yet know its language or its output format.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mseq::present {

enum class Language : std::uint8_t { english, russian };

class Text;

struct Span {
    enum class Kind : std::uint8_t { plain, formula, code, strong, message };
    Kind kind = Kind::plain;
    std::string value;            ///< for a message, its id
    std::vector<Text> arguments;  ///< only for a message
};

/// A string converts to plain text, which every renderer escapes: users' text is safe here.
class Text {
public:
    // NOLINTBEGIN(*-explicit-*): the conversions are what make tables and messages short to write
    Text();
    Text(std::string plain);
    Text(std::string_view plain);
    Text(const char* plain);
    template <std::integral Integer>
    Text(Integer number) : Text(std::to_string(number)) {}
    // NOLINTEND(*-explicit-*)
    explicit Text(Span span);

    // Out of line, since inlining these at every use doubles the time to compile a report.
    Text(const Text& other);
    Text(Text&& other) noexcept;
    Text& operator=(const Text& other);
    Text& operator=(Text&& other) noexcept;
    ~Text();

    Text& operator+=(const Text& more);
    [[nodiscard]] bool empty() const { return spans_.empty(); }
    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }

private:
    std::vector<Span> spans_;
};

Text operator+(Text left, const Text& right);

/// Mathematics as it is typed, which is also how plain text shows it: `x^5+x^2+1`, `x^((2^n-1)/p) != 1`,
/// `s[t+5]`, `f_1(x)`, `3 * 5`, `R(tau)`, `a xor b`. Other formats typeset it.
Text formula(std::string source);
/// Fixed-width text: bits, states, commands.
Text code(std::string source);
Text strong(std::string words);
/// `value` with that many digits after the point.
Text fixed(double value, int decimals);
Text join(const std::vector<Text>& parts, const Text& separator);

Text message_with(std::string_view id, std::vector<Text> arguments);

/// An entry of the table in messages/, whose README gives the format.
template <typename... Arguments>
Text message(std::string_view id, Arguments&&... arguments) {
    return message_with(id, {Text(std::forward<Arguments>(arguments))...});
}

/// The spans of `text` with every message replaced by its words.
std::vector<Span> translate(const Text& text, Language language);

/// `text` with no markup, for a line on standard error, an exception or a JSON field.
std::string to_plain(const Text& text, Language language = Language::english);

}  // namespace mseq::present
