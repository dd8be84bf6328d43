// The results of `gpss run` as a page with tables and pictures. Both documents refer to their arguments.
#pragma once

#include <mseq/gpss.hpp>

#include <string>
#include <vector>

#include "apps/present/document.hpp"

namespace mseq::app {

/// `footer` says how to repeat the run; a line that starts with WARNING goes to the top, in bold.
present::Document run_page(const std::string& title, const gpss::Model& model, const gpss::Run& run,
                           const std::vector<std::string>& footer);

present::Document experiment_page(const std::string& title, const gpss::Experiment& experiment,
                                  const std::vector<std::string>& footer);

}  // namespace mseq::app
