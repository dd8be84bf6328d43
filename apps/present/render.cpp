#include "apps/present/render.hpp"

#include <array>
#include <stdexcept>

#include "apps/present/renderers/renderers.hpp"

namespace mseq::present {
namespace {

struct Description {
    std::string_view name;
    std::string_view extension;
    void (*render)(const Document&, Language, io::Output&);
};

const Description& describe(Format format) {
    static constexpr std::array<Description, 7> formats{{
        {"text", ".txt", render_text},
        {"json", ".json", nullptr},
        {"markdown", ".md", render_markdown},
        {"html", ".html", render_html},
        {"latex", ".tex", render_latex},
        {"csv", ".csv", render_csv},
        {"svg", ".svg", render_svg},
    }};
    return formats[static_cast<std::size_t>(format)];
}

}  // namespace

std::string_view name_of(Format format) { return describe(format).name; }

std::string_view extension_of(Format format) { return describe(format).extension; }

void render(const Document& document, Format format, Language language, io::Output& output) {
    if (format == Format::json)
        throw std::logic_error("JSON is written from a result, not from its document");
    describe(format).render(document, language, output);
}

}  // namespace mseq::present
