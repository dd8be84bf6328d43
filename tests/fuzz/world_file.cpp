// The .gps container and its RTF.
#include <cstdint>
#include <mseq/gpss_model.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace std::string_literals;
    const std::string bytes(data, data + size);
    for (const std::string& file : {bytes, "\xD3\x07\0\0{\\rtf1"s + bytes}) {
        try {
            mseq::gpss::unpack_world_file(file);
        } catch (const mseq::Error&) {
        }
    }
    return 0;
}
