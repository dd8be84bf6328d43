#include "apps/cli/slips.hpp"

#include <fmt/core.h>

#include "apps/io/console.hpp"
#include "lfsr/standards.hpp"

namespace mseq::cli {
namespace {

/// Masks belong to machine words; past this, a note is not worth three more proofs.
constexpr std::size_t most_mask_degree = 128;

bool is_primitive(const Polynomial& f) { return f.degree() > 0 && classify(f) == PolynomialClass::primitive; }

void note_other_spelling(const Polynomial& written, Notation notation) {
    const std::size_t n = written.degree();
    if (n > most_mask_degree || is_primitive(written)) return;
    const Polynomial mask = notation == Notation::koopman ? written >> 1
                            : notation == Notation::crc   ? truncate(written, n)
                                                          : written;
    // A mask without its highest term nearly always fills whole bytes.
    const std::size_t width = (mask.degree() / 8 + 1) * 8;
    const std::pair<Notation, Polynomial> spellings[]{{Notation::hex, mask},
                                                      {Notation::koopman, (mask << 1) + Polynomial(1)},
                                                      {Notation::crc, mask + Polynomial::monomial(width)}};
    std::string others;
    for (const auto& [other, f] : spellings) {
        if (other == notation || !is_primitive(f)) continue;
        others += fmt::format("{}{} ({})", others.empty() ? "" : " or ", to_string(f, other), to_string(f));
    }
    if (others.empty()) return;
    io::note(fmt::format("note: {} is {}, which is not primitive; did you mean {}?",
                         to_string(written, notation), to_string(written), others));
}

void note_reversed_standard(const ParsedRegister& parsed) {
    for (const Standard& standard : standards()) {
        const StandardPart& part = standard.parts.front();
        if (standard.parts.size() > 1 || part.written != parsed.written || part.reading == parsed.reading)
            continue;
        io::note(fmt::format(
            "note: {0} is the polynomial of {1}, but this reading gives that sequence reversed; for "
            "the standard's, write {1}{2} or add --reading {3}",
            to_string(parsed.written), standard.names.front(), standard.numbers ? ":N" : "",
            part.reading == Reading::feedback ? "feedback" : "characteristic"));
        return;
    }
}

}  // namespace

void note_likely_slips(const ParsedRegister& parsed, const RegisterOptions& options) {
    if (!parsed.standard.empty() || parsed.notation == Notation::taps) return;
    if (parsed.notation == Notation::hex || parsed.notation == Notation::crc ||
        parsed.notation == Notation::koopman) {
        note_other_spelling(parsed.written, parsed.notation);
    }
    if (options.reading != Reading::characteristic) note_reversed_standard(parsed);
}

}  // namespace mseq::cli
