// The SEQUENCE argument: a POLY, bits:0110, - for standard input, or a path.
#pragma once

#include <cstdint>
#include <memory>
#include <mseq/register.hpp>
#include <optional>
#include <string>

#include "apps/lfsr/register_options.hpp"
#include "apps/present/document.hpp"
#include "apps/present/json.hpp"
#include "lfsr/files/bit_reader.hpp"

namespace mseq::app {

struct SequenceOptions {
    RegisterList registers;
    std::optional<std::uint64_t> bits;
    BitFileOptions file;

    void declare(cli::Command& command);
};

/// Declares --input-format, --column and --threshold.
void declare_file_options(cli::Command& command, BitFileOptions& options);
void declare_bit_order(cli::Command& command, BitOrder& order, std::string_view help);

bool is_register_argument(std::string_view text);

class Sequence final : public BitSource {
public:
    /// Argument `index` of `count`. Without --bits a register gives one period, which may be
    /// `longest_period`.
    Sequence(const std::string& text, const SequenceOptions& options, std::uint64_t longest_period,
             std::size_t index = 0, std::size_t count = 1);
    ~Sequence() override;

    /// Throws InputError, naming the file, if that is malformed or has no bits.
    std::size_t read(std::span<Word> words) override;
    /// All the bits. Throws LimitError if there are more than `job` has memory for, at so many bytes for
    /// each.
    Bits read_all(std::string_view job, double bytes_per_bit);

    /// Null unless the argument is a POLY.
    const Register* reg() const { return parsed_ ? &parsed_->reg : nullptr; }
    /// If it is known before the bits are read.
    std::optional<std::uint64_t> length() const { return length_; }
    /// Whether it is a register that runs for a whole number of periods.
    bool is_whole_periods() const { return is_whole_periods_; }
    BitFormat format() const { return format_; }

    /// The register, or the name of the file.
    void describe(present::Document& document) const;
    void describe(present::Json& object) const;

private:
    class File;

    std::optional<ParsedRegister> parsed_;
    std::string name_;
    std::optional<std::uint64_t> length_;
    bool is_whole_periods_ = false;
    bool has_given_bits_ = false;
    BitFormat format_ = BitFormat::bits;
    Bits typed_;
    std::unique_ptr<BitSource> whole_;
    std::unique_ptr<BitSource> source_;
};

}  // namespace mseq::app
