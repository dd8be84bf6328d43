// What a command has to say, in no particular format or language.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "apps/present/figure.hpp"
#include "apps/present/table.hpp"
#include "apps/present/text.hpp"

namespace mseq::present {

struct Heading {
    Text text;
    int level = 1;  ///< 1 or 2
};

/// Plain text gives a paragraph one line, and no blank line before the next paragraph.
struct Paragraph {
    Text text;
};

struct Field {
    Text name;
    Text value;
};

/// Names with their values, aligned.
struct Fields {
    std::vector<Field> fields;
};

/// Lines in a fixed-width font, exactly as given.
struct Listing {
    std::string lines;
};

/// Room for a handwritten answer.
struct Blank {
    int lines = 1;
};

struct PageBreak {};

using Block = std::variant<Heading, Paragraph, Fields, Listing, Table, Figure, Blank, PageBreak>;

class Document {
public:
    explicit Document(Text title = {});
    Document(Document&& other) noexcept;
    Document& operator=(Document&& other) noexcept;
    ~Document();

    void heading(Text text, int level = 1);
    void paragraph(Text text);
    /// Joins the fields added just before it.
    void field(Text name, Text value);
    void listing(std::string lines);
    void table(Table table);
    /// Plain text and CSV leave figures out.
    void figure(Figure figure);
    void blank(int lines);
    void page_break();
    /// Adds the blocks of `part`, but not its title.
    void append(Document part);

    /// Gives an HTML page a small script that lets its figures be pasted into a word processor. A page with
    /// users' text in it goes without, so that it can forbid scripts altogether.
    void prepare_for_pasting() { is_for_pasting_ = true; }
    [[nodiscard]] bool is_for_pasting() const { return is_for_pasting_; }

    /// Shown at the top, if not empty.
    [[nodiscard]] const Text& title() const { return title_; }
    [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }

private:
    Text title_;
    std::vector<Block> blocks_;
    bool is_for_pasting_ = false;
};

}  // namespace mseq::present
