#pragma once

#include <optional>
#include <span>
#include <string>

#include "apps/lfsr/mark/diagnosis.hpp"
#include "apps/present/document.hpp"
#include "apps/present/json.hpp"

namespace mseq::app {

struct MarkedFile {
    std::string path;
    std::optional<Mark> mark{};
    std::string trouble{};  ///< why there is no mark
};

/// `in_full` adds columns for the first error, which the remark also gives in words.
present::Document to_document(std::span<const MarkedFile> files, const Register& reg, bool in_full);
present::Json to_json(std::span<const MarkedFile> files, const Register& reg);

}  // namespace mseq::app
