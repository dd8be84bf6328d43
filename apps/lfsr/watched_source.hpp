#pragma once

#include <cstdint>
#include <mseq/bits.hpp>
#include <optional>
#include <string>

#include "apps/present/progress.hpp"

namespace mseq::app {

/// Passes on the bits of another source, with a progress bar if their number is known.
class WatchedSource final : public BitSource {
public:
    WatchedSource(BitSource& source, std::string label, std::optional<std::uint64_t> length)
        : source_(source), progress_(std::in_place, std::move(label)), length_(length) {}

    std::size_t read(std::span<Word> words) override {
        const std::size_t count = source_.read(words);
        done_ += count;
        if (count < words.size() * word_bits) progress_.reset();
        if (length_ && progress_)
            progress_->update(static_cast<double>(done_) / static_cast<double>(*length_));
        return count;
    }

private:
    BitSource& source_;
    std::optional<present::Progress> progress_;
    std::optional<std::uint64_t> length_;
    std::uint64_t done_ = 0;
};

}  // namespace mseq::app
