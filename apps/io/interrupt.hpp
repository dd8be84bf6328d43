// What Ctrl-C and the other fatal signals do: remove unfinished files, then end the process.
#pragma once

#include <atomic>
#include <string>

namespace mseq::io {

/// From now on the first Ctrl-C only sets the flag returned, for the caller to poll; a second one ends the
/// process as usual.
const std::atomic<bool>& catch_interrupt();

[[nodiscard]] bool interrupted();

/// A new file with a unique name, removed on destruction or by a fatal signal unless it was renamed.
class TemporaryFile {
public:
    /// `pattern` ends in XXXXXX. On failure `descriptor()` is negative and errno says why.
    explicit TemporaryFile(std::string pattern);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    /// The caller closes it.
    [[nodiscard]] int descriptor() const { return descriptor_; }
    [[nodiscard]] bool rename_to(const std::string& path);

    /// Safe to call from a signal handler.
    static void remove_all();

private:
    std::string path_;
    int descriptor_ = -1;
    std::atomic<bool> exists_ = false;
    std::atomic<TemporaryFile*> next_ = nullptr;
};

}  // namespace mseq::io
