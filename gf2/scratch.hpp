#pragma once

#include <array>
#include <cstddef>
#include <memory>

#include <mseq/natural.hpp>

namespace mseq {

/// Uninitialised words on a cache-line boundary; on the stack if there are few.
class Scratch {
public:
    explicit Scratch(std::size_t words) {
        if (words <= local_.size()) return;
        std::size_t space = words * sizeof(Word) + line;
        heap_ = std::make_unique_for_overwrite<Word[]>(space / sizeof(Word));
        void* start = heap_.get();
        data_ = static_cast<Word*>(std::align(line, words * sizeof(Word), start, space));
    }

    Word* data() { return data_; }

private:
    static constexpr std::size_t line = 64;

    alignas(line) std::array<Word, 1024> local_;
    std::unique_ptr<Word[]> heap_;
    Word* data_ = local_.data();
};

}  // namespace mseq
