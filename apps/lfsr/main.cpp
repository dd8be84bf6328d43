#include <array>

#include "apps/cli/program.hpp"

namespace mseq::app {

// Each is in the file of its name.
cli::Status check(cli::Command& command);
cli::Status find(cli::Command& command);
cli::Status calc(cli::Command& command);
cli::Status cycles(cli::Command& command);
cli::Status phase(cli::Command& command);
cli::Status table(cli::Command& command);
cli::Status gen(cli::Command& command);
cli::Status stats(cli::Command& command);
cli::Status correlate(cli::Command& command);
cli::Status sum(cli::Command& command);
cli::Status identify(cli::Command& command);
cli::Status standards(cli::Command& command);
cli::Status family(cli::Command& command);
cli::Status scramble(cli::Command& command);
cli::Status lab(cli::Command& command);
cli::Status mark(cli::Command& command);
cli::Status export_code(cli::Command& command);

namespace {

constexpr auto commands = std::to_array<cli::Entry>({
    // Polynomials
    {"check", "Is a polynomial primitive? The verdict, its reason and the period", check},
    {"find", "Find, list or count primitive polynomials", find},
    {"calc", "Arithmetic on polynomials, and their factors", calc},
    {"cycles", "The cycles that a register's states fall into", cycles},
    {"phase", "The steps from one state to another", phase},

    // Registers and sequences
    {"table", "List a register's states over one period", table},
    {"gen", "Write a register's bits", gen},
    {"stats", "Measure balance, runs and correlation, beside theory", stats},
    {"correlate", "Correlate sequences by lag, or take a spectrum", correlate},
    {"sum", "Add the outputs of registers modulo 2", sum},
    {"identify", "Find the register behind a capture, or count its errors", identify},
    {"standards", "List the named sequences", standards},
    {"family", "Make and measure Gold and Kasami sets", family},
    {"scramble", "Scramble or descramble data", scramble},

    // Labs and code
    {"lab", "Write a worked lab sheet, or variants for a class", lab},
    {"mark", "Check students' state tables and bit strings", mark},
    {"export", "Write a register as Verilog, VHDL, C or Python", export_code},
});

constexpr std::array<std::pair<std::string_view, std::string_view>, 3> examples{{
    {"lfsr check \"x^5+x^2+1\"", "Is it primitive, and why?"},
    {"lfsr table \"x^4+x^3+1\"", "The states over one period"},
    {"lfsr lab \"x^4+x^3+1\" -o lab.html", "A whole worked lab, with pictures"},
}};

constexpr cli::Program program{
    "lfsr", "Check polynomials over GF(2), and run and measure linear feedback shift registers",
    "POLY is a polynomial such as x^5+x^2+1, 5,2,0, 100101, 0x25, crc:5:0x05, koopman:0x12 or taps:5,3, or a "
    "standard such as prbs31. It is read as the characteristic polynomial: x^5+x^2+1 means s[t+5] = s[t+2] + "
    "s[t]. Cells are numbered from 1, and the new bit enters cell 1.",
    examples, commands};

}  // namespace
}  // namespace mseq::app

int main(int argc, char** argv) { return mseq::cli::run(mseq::app::program, argc, argv); }
