#include "apps/lfsr/bit_output.hpp"
#include "apps/lfsr/sequence_argument.hpp"
#include "lfsr/scrambler.hpp"
#include "lfsr/standards.hpp"

namespace mseq::app {
namespace {

// What the scrambler sends for data of all zeros. Its cells hold the last n bits sent, which may all be zero.
LinearSequence idle_output(const std::string& poly, const RegisterList& registers) {
    const ParsedRegister parsed = read_poly(poly, registers.options());
    if (parsed.reg.form != Form::fibonacci || registers.common.cell || !registers.skips.empty()) {
        throw InputError(
            "a self-synchronising scrambler has the Fibonacci form, and takes neither --cell nor --skip");
    }
    return jump(sequence_of(parsed.reg), {parsed.standard.empty() ? 1U : 0U});
}

}  // namespace

cli::Status scramble(cli::Command& command) {
    std::string poly;
    std::string data = "-";
    std::optional<Scrambling> mode;
    bool descramble = false;
    SequenceOptions input;
    BitOutput output;
    RegisterList registers;
    command.argument("POLY", poly, "The scrambler").required();
    command.argument("DATA", data, "A path, bits:0110, or - for standard input (the default)");
    command.choice("--mode", mode,
                   {{"additive", Scrambling::additive},
                    {"self-synchronising", Scrambling::self_synchronising},
                    {"self-sync", Scrambling::self_synchronising}},
                   "Default: the standard's, or else additive");
    command.flag("--descramble", descramble, "Undo the scrambling");
    declare_file_options(command, input.file);
    output.declare(command, "Default: what the extension of -o names, or else the format of the data");
    declare_bit_order(command, input.file.order,
                      "Which bit of a hex or raw byte comes first (default: the standard's, or else msb)");
    registers.declare(command);
    command.example("lfsr scramble ble:37 packet.bin -o whitened.bin", "Add a standard's sequence to a file");
    command.example("lfsr scramble 64b66b --descramble line.hex", "Undo a self-synchronising scrambler");
    command.parse();

    const Standard* standard = find_standard(poly);
    if (standard != nullptr && !command.given("--bit-order")) input.file.order = standard->order;
    const Scrambling scrambling =
        mode.value_or(standard != nullptr ? standard->scrambling : Scrambling::additive);
    const LinearSequence sequence = scrambling == Scrambling::additive ? sequence_of(registers.read(poly).reg)
                                                                       : idle_output(poly, registers);
    if (is_register_argument(data))
        throw InputError("the data must be bits:0110, - or a path with a . or / in it");
    Sequence plain(data, input, 0);
    const BitEncoding encoding = output.encoding(command, plain.format(), input.file.order);

    // The header of an array states its length, so that must be known first.
    const bool must_hold = encoding.format == BitFormat::npy && !plain.length();
    const Bits held = must_hold ? plain.read_all("an array", 0.5) : Bits();
    StoredBits stored(held, must_hold ? nullptr : &plain);
    const auto result =
        scrambled(stored, sequence, scrambling, descramble ? Direction::descramble : Direction::scramble);
    write_bit_file(command, *result, encoding, must_hold ? held.size() : plain.length());
    return cli::Status::done;
}

}  // namespace mseq::app
