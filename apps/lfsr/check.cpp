#include <fmt/core.h>

#include <filesystem>
#include <optional>

#include "apps/cli/command.hpp"
#include "apps/io/console.hpp"
#include "apps/lfsr/check_batch.hpp"
#include "apps/lfsr/effort_options.hpp"
#include "apps/lfsr/polynomial_list.hpp"
#include "apps/lfsr/register_options.hpp"
#include "apps/lfsr/register_report.hpp"
#include "apps/lfsr/verdict_report.hpp"
#include "apps/present/progress.hpp"

namespace mseq::app {
namespace {

using cli::Status;
using present::Format;
using present::Json;

Json to_json(const Checked& job) {
    Json object = Json::object();
    if (job.entry.line != 0) object.add("line", job.entry.line);
    if (!job.details) {
        object.add("polynomial", to_string(job.polynomial)).add("degree", job.polynomial.degree());
        return object.add("class", to_string(job.kind));
    }
    describe_circuit(object, Register(job.polynomial));
    describe_verdict(object, job.details->verdict);
    return object.add("nearest",
                      Json::array(job.details->nearest, [](const Polynomial& f) { return to_string(f); }));
}

/// With the spelling that would replace what was typed, where that differs.
present::Text suggestion_text(const Polynomial& f, const ParsedRegister& typed,
                              const RegisterOptions& options) {
    constexpr std::size_t most_respelt_degree = 256;
    const bool is_reversed = typed.notation != Notation::taps && typed.reading == Reading::feedback &&
                             (typed.notation != Notation::koopman || options.reading);
    if (!typed.standard.empty() || f.degree() > most_respelt_degree) return polynomial_text(f);
    const std::string spelling = to_string(is_reversed ? reciprocal(f) : f, typed.notation);
    if (spelling == to_string(f)) return polynomial_text(f);
    return present::message("verdict.typed_as", polynomial_text(f), present::code(spelling));
}

present::Document full_report(const Checked& job, const RegisterOptions& options) {
    const CheckDetails& details = *job.details;
    present::Document document = to_document(details.verdict);
    describe_circuit(document, Register(job.polynomial));
    const ParsedRegister typed = parse_register(job.entry.text, options);
    for (const Polynomial& f : details.nearest) {
        document.field(&f == details.nearest.data() ? present::message("verdict.nearest") : "",
                       suggestion_text(f, typed, options));
    }
    if (typed.reg.polynomial != job.polynomial)
        document.paragraph(present::message("verdict.koopman", polynomial_text(typed.reg.polynomial)));
    return document;
}

Status status_of(const Checked& job) {
    if (!job.error.empty()) return Status::failed;
    if (job.kind == PolynomialClass::undecided) return Status::undecided;
    return job.kind == PolynomialClass::primitive ? Status::yes : Status::no;
}

present::Table csv_table() {
    using Kind = present::Column::Kind;
    // As `bits`, a long period keeps its digits in a spreadsheet.
    return {
        {{"line"}, {"polynomial", Kind::text}, {"degree"}, {"class", Kind::text}, {"period", Kind::bits}}};
}

void write_row(const Checked& job, present::Cells& cells) {
    if (!job.error.empty()) return;
    cells.text(job.entry.line == 0 ? "" : std::to_string(job.entry.line));
    cells.text(to_string(job.polynomial));
    cells.integer(static_cast<std::int64_t>(job.polynomial.degree()));
    cells.text(to_string(job.kind));
    cells.text(job.details && job.details->verdict.period ? job.details->verdict.period->to_string() : "");
}

void write_brief(const Checked& job, io::Output& output) {
    // A bare verdict is known only by its place, so a bad row must keep its own.
    output.write(job.error.empty() ? to_string(job.kind) : "invalid");
    output.put('\n');
}

/// `run` checks everything, and calls its argument for each result.
using Run = std::function<void(const std::function<void(const Checked&)>&)>;

void show_all(cli::Command& command, const CheckSettings& settings, const Run& run) {
    io::Output& output = command.output();
    if (command.format() == Format::csv) {
        present::Table table = csv_table();
        table.stream = [&](present::Cells& cells) {
            run([&](const Checked& job) { write_row(job, cells); });
        };
        present::Document document;
        document.table(std::move(table));
        command.show(document);
    } else if (command.format() == Format::json) {
        run([&](const Checked& job) {
            if (job.error.empty()) command.show(to_json(job));
        });
    } else if (settings.brief) {
        run([&](const Checked& job) { write_brief(job, output); });
    } else {
        bool first = true;
        run([&](const Checked& job) {
            if (!job.error.empty()) return;
            if (!std::exchange(first, false)) output.put('\n');
            if (job.entry.line != 0) output.write(fmt::format("{}: ", job.entry.line));
            command.show(full_report(job, settings.options));
        });
    }
}

}  // namespace

Status check(cli::Command& command) {
    std::vector<std::string> typed;
    std::string path;
    std::string column;
    std::string prefix;
    CheckSettings settings;
    EffortOptions effort;
    command.argument("POLY", typed, "The polynomials");
    command.option("--file", "FILE", path, "Read them from a list, a CSV or a TSV; - is standard input");
    command.option("--column", "C", column,
                   "The file's column, by heading or number (default: the one with polynomials)");
    command.option("--prefix", "TEXT", prefix,
                   "Put this before each entry of the file, such as taps: or koopman:0x");
    command.flag("--brief", settings.brief, "Print the verdicts alone, one to a line, at full speed");
    declare_register_options(command, settings.options, RegisterScope::polynomial);
    effort.declare(command);
    command.formats({Format::text, Format::json, Format::csv});
    command.languages();
    command.describe(
        "Exit status: 0 if all are primitive, 1 if one is not, 2 if one cannot be read, 3 if one is "
        "undecided.");
    command.example("lfsr check \"x^5+x^2+1\"", "The verdict and its reason");
    command.example("lfsr check taps:16,14,13,11 koopman:0xB400", "As data sheets write them");
    command.example("lfsr check --file table.csv --format csv", "A row of results for each row of a table");
    command.parse();
    if (typed.empty() == path.empty())
        throw InputError("give either polynomials or --file FILE, as in: lfsr check \"x^5+x^2+1\"");
    if (path.empty() && (!column.empty() || !prefix.empty()))
        throw InputError("--column and --prefix need --file");

    typed = rejoin_words(typed);
    // Reading the arguments here also brings the notes on likely slips.
    std::vector<std::size_t> degrees;
    for (const std::string& text : typed) {
        try {
            degrees.push_back(read_poly(text, settings.options).reg.degree());
        } catch (const Error&) {
            if (std::error_code error; std::filesystem::is_regular_file(text, error))
                throw InputError(
                    fmt::format("{0} is a file; write --file {0} to check the polynomials in it", text));
            if (typed.size() == 1) throw;
        }
    }
    settings.effort = effort.read(degrees);
    settings.suggest = command.format() != Format::csv;

    std::optional<PolynomialList> list;
    if (!path.empty()) list.emplace(path, column, prefix);
    auto argument = typed.begin();
    const auto next = [&](ListEntry& entry) {
        if (list) return list->next(entry);
        if (argument == typed.end()) return false;
        entry.text = *argument++;
        return true;
    };
    Status status = Status::yes;
    present::Progress progress("Checking");
    show_all(command, settings, [&](const auto& show) {
        check_in_batches(settings, next, [&](std::span<const Checked> jobs) {
            for (const Checked& job : jobs) {
                if (!job.error.empty())
                    io::note(fmt::format("{}: {}",
                                         list ? fmt::format("{}:{}", list->name(), job.entry.line) : "lfsr",
                                         job.error));
                show(job);
                status = combine(status, status_of(job));
            }
            if (list) progress.update(list->fraction_read());
        });
    });
    return status;
}

}  // namespace mseq::app
