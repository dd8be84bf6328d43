// A progress bar on standard error. It appears only on a terminal, and only once the work has taken a second.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>

namespace mseq::present {

class Progress {
public:
    explicit Progress(std::string label);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    /// Wipes the bar.
    ~Progress();

    /// `fraction` runs from 0 to 1. Any thread may call this; it reads the clock, so call it once a chunk.
    void update(double fraction);

private:
    std::string label_;
    bool enabled_;
    std::int64_t started_;  ///< in milliseconds, like the next one
    std::atomic<std::int64_t> next_drawing_;
};

}  // namespace mseq::present
