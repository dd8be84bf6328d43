#include "apps/cli/suggest.hpp"

#include "gf2/edit_distance.hpp"

namespace mseq::cli {

std::string suggest(std::string_view typed, std::span<const std::string_view> known,
                    std::string_view otherwise) {
    std::string ending(otherwise);
    std::size_t least = 3;
    for (const std::string_view word : known) {
        const std::size_t distance =
            typed.size() >= 3 && word.starts_with(typed) ? 1 : edit_distance(typed, word);
        if (distance < least) {
            least = distance;
            ending = "; did you mean " + std::string(word) + "?";
        }
    }
    return ending;
}

}  // namespace mseq::cli
