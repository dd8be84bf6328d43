// Any bytes, as a file of bits under any options: a refusal is fine, a crash or a changed reading is not.
#include <cstdlib>

#include "lfsr/files/bit_reader.hpp"
#include "lfsr/files/bit_writer.hpp"

namespace {

mseq::Bits read_file(std::string_view bytes, const mseq::BitFileOptions& options) {
    mseq::BitReader reader(
        [&](std::span<char> room) {
            const std::size_t count = bytes.copy(room.data(), room.size());
            bytes.remove_prefix(count);
            return count;
        },
        options);
    return mseq::read_bits(reader, 1 << 30);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mseq;
    if (size == 0) return 0;
    const unsigned choices = data[0];
    BitFileOptions options;
    if (choices % 8 != 7) options.format = static_cast<BitFormat>(choices % 8);
    if ((choices & 8) != 0) options.order = BitOrder::lsb;
    if ((choices & 16) != 0) options.threshold = 0.5;
    if ((choices & 32) != 0) options.column = "2";
    std::string file(reinterpret_cast<const char*>(data) + 1, size - 1);
    // Now and then, long enough to cross the reader's buffers.
    while (choices >= 192 && size == 37 && file.size() < 140000) file += file;

    is_wide_text(file);
    Bits bits;
    try {
        bits = read_file(file, options);
    } catch (const InputError&) {
        return 0;
    }
    std::string text;
    StoredBits source(bits);
    write_bits(source, {}, bits.size(), [&](std::string_view piece) { text += piece; });
    if (read_file(text, {}) != bits) std::abort();
    return 0;
}
