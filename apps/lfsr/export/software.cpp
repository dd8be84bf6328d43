// C99 and Python 3. Cell k is bit k - 1 of an integer, so a step is a shift to the left.
#include <fmt/core.h>

#include "apps/lfsr/export/targets.hpp"

namespace mseq::app {
namespace {

// Both forms as one rule: shift, add `toggled` if the sum of the `tapped` cells is 1, and add `constant`.
struct StepMasks {
    Bits tapped;
    Bits toggled;
    Bits constant;
};

StepMasks masks_of(const Register& reg) {
    const std::size_t degree = reg.degree();
    StepMasks masks{Bits(degree), Bits(degree), Bits(degree)};
    step(reg, masks.constant);
    if (reg.form == Form::fibonacci) {
        for (const std::size_t cell : tapped_cells(reg.polynomial)) masks.tapped.flip(cell - 1);
    } else {
        masks.toggled.flip(degree - 1);
        step(reg, masks.toggled);
        masks.toggled ^= masks.constant;
    }
    return masks;
}

std::string c_word(Word word) { return fmt::format("UINT64_C(0x{:X})", word); }

std::string c_step(const Register& reg) {
    const StepMasks masks = masks_of(reg);
    const std::size_t degree = reg.degree();
    const std::size_t words = words_for(degree);
    const bool is_fibonacci = reg.form == Form::fibonacci;
    std::string text;
    if (is_fibonacci) {
        std::vector<std::string> terms;
        for (std::size_t i = 0; i < words; ++i) {
            if (const Word mask = masks.tapped.words()[i]; mask != 0)
                terms.push_back(fmt::format("(s[{}] & {})", i, c_word(mask)));
        }
        text = "    uint64_t feedback = " + wrap_list(terms, " ^ ", "        ") + ";\n   ";
        for (int shift = 32; shift > 0; shift /= 2) {
            if (static_cast<std::size_t>(shift) < degree)
                text += fmt::format(" feedback ^= feedback >> {};\n   ", shift);
        }
        text += " feedback &= 1;\n";
    } else {
        text = fmt::format("    const uint64_t feedback = s[{}] >> {} & 1;\n", words - 1,
                           (degree - 1) % word_bits);
    }
    for (std::size_t i = words; i-- > 0;) {
        std::string value = fmt::format("(s[{}] << 1)", i);
        if (i > 0) value += fmt::format(" ^ (s[{}] >> 63)", i - 1);
        if (is_fibonacci && i == 0) value += " ^ feedback";
        if (const Word mask = masks.toggled.words()[i]; mask != 0)
            value += fmt::format(" ^ (feedback * {})", c_word(mask));
        if (const Word mask = masks.constant.words()[i]; mask != 0) value += " ^ " + c_word(mask);
        if (i + 1 == words && degree % word_bits != 0)
            value = fmt::format("({}) & {}", value, c_word((Word{1} << degree % word_bits) - 1));
        text += fmt::format("    s[{}] = {};\n", i, value);
    }
    return text;
}

std::string python_step(const Register& reg) {
    const StepMasks masks = masks_of(reg);
    const std::string feedback =
        reg.form == Form::fibonacci
            ? fmt::format("(bin(state & 0x{}).count(\"1\") & 1)", hex_digits(masks.tapped))
            : fmt::format("(state >> {}) * 0x{}", reg.degree() - 1, hex_digits(masks.toggled));
    return fmt::format("(state << 1 & 0x{}) ^ {}{}", hex_digits(Bits(reg.degree(), true)), feedback,
                       masks.constant.count_ones() == 0 ? "" : " ^ 0x" + hex_digits(masks.constant));
}

}  // namespace

std::string to_c(const Export& job) {
    const Register& reg = job.reg;
    std::vector<std::string> state;
    for (const Word word : reg.state.words()) state.push_back(c_word(word));
    std::string text = fmt::format(
        R"({comment}#include <stdint.h>
{stdio}
// Cell k is bit (k - 1) % 64 of cells[(k - 1) / 64].
typedef struct {{
    uint64_t cells[{words}];
}} {name}_state;

static inline {name}_state {name}_start(void) {{
    const {name}_state state = {{{{{state}}}}};
    return state;
}}

// Returns one bit, and moves one step on.
static inline unsigned {name}_bit({name}_state *state) {{
    uint64_t *s = state->cells;
    const unsigned bit = (unsigned)({invert}s[{cell_word}] >> {cell_bit} & 1);
{step}    return bit;
}}
)",
        fmt::arg("comment", header_comment(job, "//")),
        fmt::arg("stdio", job.demo_bits ? "#include <stdio.h>\n" : ""), fmt::arg("words", state.size()),
        fmt::arg("name", job.name), fmt::arg("state", wrap_list(state, ", ", "        ")),
        fmt::arg("invert", reg.inverted ? "~" : ""), fmt::arg("cell_word", (reg.cell - 1) / word_bits),
        fmt::arg("cell_bit", (reg.cell - 1) % word_bits), fmt::arg("step", c_step(reg)));

    const std::string place = job.first_bit_lowest ? "i" : fmt::format("({} - i)", job.width - 1);
    if (job.width > 1) {
        text += fmt::format(R"(
// Returns the next {1} bits.{2}
static inline uint64_t {0}_word({0}_state *state) {{
    uint64_t word = 0;
    for (int i = 0; i < {1}; ++i) word |= (uint64_t){0}_bit(state) << {3};
    return word;
}}
)",
                            job.name, job.width, order_note(job, "the word"), place);
    }
    if (!job.demo_bits) return text;
    return text + fmt::format(R"(
// Prints the first {1} bits.
int main(void) {{
    {0}_state state = {0}_start();
    for (long left = {1}; left > 0;) {{
        const uint64_t word = {0}_{2}(&state);
        for (int i = 0; i < {3} && left > 0; ++i, --left) putchar(word >> {4} & 1 ? '1' : '0');
    }}
    putchar('\n');
    return 0;
}}
)",
                              job.name, *job.demo_bits, job.width > 1 ? "word" : "bit", job.width, place);
}

std::string to_python(const Export& job) {
    const Register& reg = job.reg;
    std::string bit = reg.cell == 1 ? "state & 1" : fmt::format("state >> {} & 1", reg.cell - 1);
    if (reg.inverted) bit.insert(0, 1, '~');
    const std::string place = job.first_bit_lowest ? "i" : fmt::format("({} - i)", job.width - 1);
    const std::string body =
        job.width == 1 ? fmt::format("        yield {}\n        state = {}\n", bit, python_step(reg))
                       : fmt::format(R"(        word = 0
        for i in range({}):
            word |= ({}) << {}
            state = {}
        yield word
)",
                                     job.width, bit, place, python_step(reg));
    std::string text = fmt::format(R"({}

def {}(state=0x{}):
    """Yields {} without end.{} Cell k is bit k - 1 of state."""
    while True:
{})",
                                   header_comment(job, "#"), job.name, hex_digits(reg.state),
                                   job.width == 1 ? "bits" : fmt::format("words of {} bits", job.width),
                                   order_note(job, "a word"), body);
    if (!job.demo_bits) return text;
    return text + fmt::format(R"(

if __name__ == "__main__":
    from itertools import islice

    digits = (str(word >> {} & 1) for word in {}() for i in range({}))
    print("".join(islice(digits, {})))
)",
                              place, job.name, job.width, *job.demo_bits);
}

}  // namespace mseq::app
