// Getting much memory, and refusing work that would not fit before it starts.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace mseq {

/// The most bits that fit now, at so many bytes for each.
std::uint64_t bits_that_fit(double bytes_per_bit);

/// Throws LimitError, with the number of bits that would fit, unless `bits` do. `job` starts the message.
void require_memory(std::string_view job, std::uint64_t bits, double bytes_per_bit);

/// Asks the system for huge pages, where the memory is large enough to gain by them.
void prefer_huge_pages(void* start, std::size_t bytes);

/// A vector of zeros. With small pages, faults and address translation would take most of a transform's time.
template <class Element>
std::vector<Element> large_vector(std::size_t size) {
    std::vector<Element> elements;
    elements.reserve(size);
    prefer_huge_pages(elements.data(), size * sizeof(Element));
    elements.resize(size);
    return elements;
}

}  // namespace mseq
