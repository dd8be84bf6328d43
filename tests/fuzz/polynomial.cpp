// Polynomials and `calc`: any text is either refused, or gives a polynomial that survives being written and
// read.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "gf2/expression.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    mseq::Effort effort;
    effort.max_seconds = 0.001;
    try {
        mseq::calculate(text, effort);
    } catch (const mseq::TimeLimitError&) {
        return 0;  // Reading it as a polynomial would be as slow.
    } catch (const mseq::Error&) {
    }
    mseq::ParsedPolynomial parsed;
    try {
        parsed = mseq::parse_polynomial(text);
    } catch (const mseq::Error&) {
        return 0;
    }
    const mseq::Polynomial& f = parsed.polynomial;
    if (f.degree() < 5000 && mseq::Polynomial::parse(to_string(f, parsed.notation)) != f) std::abort();
    return 0;
}
