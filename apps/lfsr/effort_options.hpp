// --max-seconds and --factors, for the commands whose work depends on the factors of 2^n-1.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include <mseq/verdict.hpp>

#include "apps/cli/command.hpp"

namespace mseq::app {

void declare_max_seconds(cli::Command& command, double& seconds);

class EffortOptions {
public:
    void declare(cli::Command& command);

    /// Reads and checks the factors. One that does not say its n must divide 2^n-1 for one of `degrees`.
    Effort read(std::span<const std::size_t> degrees) const;
    Effort read(std::size_t degree) const { return read({&degree, 1}); }

private:
    double max_seconds_ = Effort().max_seconds;
    std::string factors_path_;
};

}  // namespace mseq::app
