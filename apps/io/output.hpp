// Buffered output to standard output, or to a file that is written whole or not at all.
#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mseq::io {

class Destination;

class Output {
public:
    /// The most that `reserve` can be asked for.
    static constexpr std::size_t capacity = std::size_t{1} << 17;

    /// An empty path or "-" means standard output. Devices and pipes are written in place; a file keeps its
    /// earlier content until `commit`.
    explicit Output(const std::string& path = {});
    /// Appends to `*memory`, which is complete after `flush`.
    explicit Output(std::string* memory);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    /// Without a commit, a file is left as it was.
    ~Output();

    void write(std::string_view bytes) {
        if (bytes.size() > capacity - used_) {
            write_large(bytes);
        } else if (!bytes.empty()) {
            std::memcpy(buffer_->bytes + used_, bytes.data(), bytes.size());
            used_ += bytes.size();
        }
    }
    void put(char byte) {
        *reserve(1) = byte;
        advance(1);
    }

    /// For encoders that fill the buffer themselves: room for `size` bytes, of which `advance` keeps some.
    char* reserve(std::size_t size) {
        if (size > capacity - used_) flush();
        return buffer_->bytes + used_;
    }
    void advance(std::size_t size) { used_ += size; }

    void flush();
    /// Writes another file, which takes its place only when this output does.
    void commit_with(const std::string& path, std::string_view content);
    /// Flushes, and puts a file in its place. After a caught Ctrl-C it throws in place of replacing a file.
    void commit();

    /// The file that `commit` will replace; empty for anything else.
    [[nodiscard]] const std::string& file() const;
    [[nodiscard]] bool is_terminal() const;
    /// Whether both would replace one file, however they spell its path.
    [[nodiscard]] bool shares_file_with(const Output& other) const;

private:
    struct Buffer {
        alignas(64) char bytes[capacity];  // NOLINT(*-avoid-c-arrays): left uninitialised, so never paged in
    };
    void write_large(std::string_view bytes);

    std::unique_ptr<Destination> destination_;
    std::vector<std::unique_ptr<Destination>> companions_;
    std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
    std::size_t used_ = 0;
};

}  // namespace mseq::io
