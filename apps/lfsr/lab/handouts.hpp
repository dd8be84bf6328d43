// What a lecturer prints for a class: a worksheet for each variant, and the key to them all.
#pragma once

#include <cstdint>
#include <span>

#include "apps/lfsr/lab/variants.hpp"
#include "apps/present/document.hpp"
#include "apps/present/json.hpp"

namespace mseq::app {

/// The tasks with room for the answers, each variant on new pages.
present::Document worksheets(std::span<const Variant> variants);

present::Document answer_key(std::span<const Variant> variants, std::uint64_t seed);

/// The tasks with their answers, for a script that marks them.
present::Json to_json(std::span<const Variant> variants, std::uint64_t seed);

}  // namespace mseq::app
