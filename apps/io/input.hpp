// Reading a file, or standard input when the path is "-". Failures are InputErrors that name the file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace mseq::io {

/// The most that is read whole unless the caller says otherwise.
inline constexpr std::size_t default_size_limit = std::size_t{256} << 20;

/// A source of bytes, read in chunks.
class Input {
public:
    explicit Input(const std::string& path);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    /// Fills `buffer`, except at the end of the input, and returns the number of bytes read.
    std::size_t read(std::span<char> buffer);
    /// Everything not yet read; a LimitError if that is more than `limit` bytes.
    std::string read_rest(std::size_t limit = default_size_limit);

    /// The path, or "standard input": what a message should call it.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// Known for a regular file, but not for a pipe.
    [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }

private:
    std::string name_;
    int descriptor_ = 0;
    std::optional<std::uint64_t> size_;
    std::uint64_t consumed_ = 0;
    bool ended_ = false;  ///< a terminal would wait for more after Ctrl-D
};

std::string read_bytes(const std::string& path, std::size_t limit = default_size_limit);

/// Text in any common encoding, as UTF-8 with "\n" line ends and no byte-order mark. `name` is for messages.
std::string decode_text(std::string bytes, std::string_view name);

/// read_bytes, then decode_text.
std::string read_text(const std::string& path, std::size_t limit = default_size_limit);

}  // namespace mseq::io
