#pragma once

#include <doctest/doctest.h>

#include <string>

#include "gf2/kernel.hpp"

namespace mseq::test {

/// Runs `body` under each kernel that this machine has.
template <class Body>
void for_each_kernel(const Body& body) {
    for (const Kernel kernel : supported_kernels()) {
        const ScopedKernel scope(kernel);
        INFO("kernel ", std::string(to_string(kernel)));
        body();
    }
}

}  // namespace mseq::test
