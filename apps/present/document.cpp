#include "apps/present/document.hpp"

namespace mseq::present {

Document::Document(Text title) : title_(std::move(title)) {}
Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

void Document::heading(Text text, int level) { blocks_.emplace_back(Heading{std::move(text), level}); }

void Document::paragraph(Text text) { blocks_.emplace_back(Paragraph{std::move(text)}); }

void Document::field(Text name, Text value) {
    if (blocks_.empty() || !std::holds_alternative<Fields>(blocks_.back())) blocks_.emplace_back(Fields{});
    std::get<Fields>(blocks_.back()).fields.push_back({std::move(name), std::move(value)});
}

void Document::listing(std::string lines) { blocks_.emplace_back(Listing{std::move(lines)}); }

void Document::table(Table table) { blocks_.emplace_back(std::move(table)); }

void Document::figure(Figure figure) { blocks_.emplace_back(std::move(figure)); }

void Document::blank(int lines) { blocks_.emplace_back(Blank{lines}); }

void Document::page_break() { blocks_.emplace_back(PageBreak{}); }

void Document::append(Document part) {
    for (Block& block : part.blocks_) blocks_.push_back(std::move(block));
}

}  // namespace mseq::present
