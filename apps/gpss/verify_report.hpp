#pragma once

#include <vector>

#include <mseq/verify.hpp>

#include "apps/present/document.hpp"
#include "apps/present/json.hpp"

namespace mseq::app {

struct Verification {
    streams::Source source;
    streams::Address address;
    streams::Proof proof;
    std::vector<streams::TestResult> tests;

    [[nodiscard]] std::vector<std::string_view> failed_tests() const;
    [[nodiscard]] bool passed() const { return proof.holds && failed_tests().empty(); }
};

present::Document to_document(const Verification& result);
present::Json to_json(const Verification& result);

}  // namespace mseq::app
