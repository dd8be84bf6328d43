// Reading a model from a file, and showing what is wrong with it.
#pragma once

#include <mseq/gpss_model.hpp>
#include <string>
#include <vector>

#include "apps/cli/command.hpp"

namespace mseq::app {

/// A file saved by GPSS World, or plain text in any common encoding.
gpss::ModelText read_model(const std::string& path);

/// Options whose INCLUDE reads files in the model's folder, and nowhere else.
gpss::ModelOptions options_for(const std::string& path, gpss::Clock clock);

void declare_clock(cli::Command& command, gpss::Clock& clock);

/// As a compiler would: the place and the message, the line with a mark under the fault, and the suggestion.
void show_diagnostics(const std::vector<gpss::Diagnostic>& diagnostics);

}  // namespace mseq::app
