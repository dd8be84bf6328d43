// Where an Output's bytes go, unbuffered.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "apps/io/interrupt.hpp"

namespace mseq::io {

class Destination {
public:
    explicit Destination(const std::string& path);
    explicit Destination(std::string* memory) : memory_(memory) {}
    Destination(const Destination&) = delete;
    Destination& operator=(const Destination&) = delete;
    ~Destination();

    void write(std::string_view bytes);
    /// Reports what the file system could not store; a file is not yet in its place.
    void close();
    void commit();

    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] std::string full_path() const;
    [[nodiscard]] bool is_terminal() const;

private:
    void open_replacement(unsigned mode);
    [[noreturn]] void fail() const;

    std::string name_;
    std::string file_;
    std::string* memory_ = nullptr;
    int descriptor_ = -1;
    std::optional<TemporaryFile> replacement_;
};

}  // namespace mseq::io
