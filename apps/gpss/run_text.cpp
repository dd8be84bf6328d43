// GPSS World's standard report, column for column. It has no date, so that a run repeats byte for byte.
#include <fmt/core.h>

#include <algorithm>

#include "apps/gpss/run_report.hpp"

namespace mseq::app {
namespace {

using namespace gpss;

std::string value_text(const Value& value) {
    const double* number = std::get_if<double>(&value);
    return number != nullptr ? fmt::format("{:.3f}", *number)
                             : fmt::format("\"{}\"", std::get<std::string>(value));
}

std::string number_text(const std::optional<double>& number) {
    return number ? fmt::format("{:.3f}", *number) : "-";
}

class ReportWriter {
public:
    explicit ReportWriter(io::Output& output) : output_(output) {}

    template <class... Values>
    void line(fmt::format_string<Values...> format, Values&&... values) {
        output_.write(fmt::format(format, std::forward<Values>(values)...));
        output_.put('\n');
    }

    template <class Row, class Write>
    void section(std::string_view heading, const std::vector<Row>& rows, Write write_row) {
        if (!rows.empty()) line("\n\n{}", heading);
        for (const Row& row : rows) write_row(row);
    }

    void title(std::string_view text, const Recipe& recipe) {
        line("\n\n              {}\n\n", text);
        for (const std::string& warning : recipe.warnings()) line("{}\n", warning);
    }

    void footer(const Recipe& recipe) {
        section("TO REPEAT THIS RUN", recipe.footer(), [&](const std::string& text) { line(" {}", text); });
    }

    void report(const Report& report) {
        line("           START TIME           END TIME  BLOCKS  FACILITIES  STORAGES");
        line("{:21.3f} {:18.3f} {:5} {:8} {:10}", report.start_time, report.end_time, report.blocks.size(),
             report.facilities.size(), report.storages.size());
        section("              NAME                       VALUE  ", report.names,
                [&](const NamedNumber& row) {
                    line("          {:24} {:>12}", row.name,
                         row.value ? number_text(row.value) : "   UNSPECIFIED");
                });
        section(" LABEL              LOC  BLOCK TYPE     ENTRY COUNT CURRENT COUNT RETRY", report.blocks,
                [&](const BlockRow& row) {
                    line("{:16} {:4}    {:12} {:9} {:13} {:7}", row.label, row.number, row.type, row.entries,
                         row.current, row.retry);
                });
        equipment(report);
        collections(report);
        data(report);
        chain("CEC XN   PRI          M1      ASSEM  CURRENT  NEXT  PARAMETER    VALUE",
              report.current_events);
        chain("FEC XN   PRI         BDT      ASSEM  CURRENT  NEXT  PARAMETER    VALUE", report.future_events);
        section(
            "MEASURE                                  VALUE", report.measures, [&](const NamedNumber& row) {
                line(" {:26} {:>18}", row.name, row.value ? fmt::format("{:.6g}", *row.value) : "undefined");
            });
    }

private:
    void equipment(const Report& report) {
        section("FACILITY         ENTRIES  UTIL.   AVE. TIME AVAIL. OWNER PEND INTER RETRY DELAY",
                report.facilities, [&](const FacilityRow& row) {
                    line(" {:16} {:5} {:8.3f} {:11.3f} {:2d} {:8} {:4} {:4} {:5} {:6}", row.name, row.entries,
                         row.utilization, row.average_time, row.available, row.owner, row.pending,
                         row.interrupted, row.retry, row.delayed);
                });
        section("QUEUE              MAX CONT. ENTRY ENTRY(0) AVE.CONT. AVE.TIME   AVE.(-0) RETRY",
                report.queues, [&](const QueueRow& row) {
                    line(" {:16} {:4} {:4} {:6} {:6} {:9.3f} {:10.3f} {:10.3f} {:3}", row.name, row.max,
                         row.content, row.entries, row.zero_entries, row.average_content, row.average_time,
                         row.average_nonzero_time, row.retry);
                });
        section("STORAGE            CAP. REM. MIN. MAX.  ENTRIES AVL.  AVE.C. UTIL. RETRY DELAY",
                report.storages, [&](const StorageRow& row) {
                    line(" {:16} {:4} {:4} {:3} {:5} {:8} {:3d} {:8.3f} {:6.3f} {:4} {:4}", row.name,
                         row.capacity, row.capacity - row.content, row.min, row.max, row.entries,
                         row.available, row.average_content, row.utilization, row.retry, row.delayed);
                });
        section("TABLE              MEAN    STD.DEV.       RANGE           RETRY FREQUENCY CUM.%",
                report.tables, [&](const TableRow& row) {
                    line(" {:14} {:8.3f} {:8.3f} {:27}", row.name, row.mean, row.deviation, row.retry);
                    for (const TableClass& range : row.classes) {
                        line("{:>40}  - {} {:8.2f}", range.low ? number_text(range.low) : "_",
                             range.high ? fmt::format("{:12.3f} {:13}", *range.high, range.count)
                                        : fmt::format(" _{:17}{:7}", "", range.count),
                             range.cumulative_percent);
                    }
                });
    }

    void collections(const Report& report) {
        section("USER CHAIN         SIZE RETRY  AVE.CONT   ENTRIES  MAX     AVE.TIME", report.user_chains,
                [&](const ContentRow& row) {
                    line(" {:16} {:5} {:5} {:9.3f} {:9} {:4} {:12.3f}", row.name, row.content, row.retry,
                         row.average_content, row.entries, row.max, row.average_time);
                });
        const auto group = [&](const GroupRow& row) {
            line(" {:16} {:12} {:11}", row.name, row.size, row.retry);
        };
        section("XACT GROUP          GROUP SIZE       RETRY", report.transaction_groups, group);
        section("NUMERIC GROUP       GROUP SIZE       RETRY", report.numeric_groups, group);
    }

    void data(const Report& report) {
        section("LOGICSWITCH              VALUE       RETRY", report.logic_switches,
                [&](const ValueRow& row) {
                    line(" {:16} {:12} {:11}", row.name, std::get<double>(row.value), row.retry);
                });
        section("SAVEVALUE               RETRY       VALUE", report.savevalues, [&](const ValueRow& row) {
            line(" {:16} {:9} {:>14}{:28}", row.name, row.retry, value_text(row.value), "");
        });
        section("MATRIX                  RETRY    INDICES            VALUE", report.matrices,
                [&](const MatrixRow& row) {
                    line(" {:16} {:9}", row.name, row.retry);
                    for (std::size_t i = 0; i < row.elements.size(); ++i) {
                        std::string indices;
                        for (const std::size_t index : row.indices(i)) indices += fmt::format(" {:3}", index);
                        const std::optional<Value>& element = row.elements[i];
                        line("{:>40} {:>16}", indices, element ? value_text(*element) : "UNSPECIFIED");
                    }
                });
    }

    void chain(std::string_view heading, const EventChain& events) {
        section(heading, events.first, [&](const TransactionRow& row) {
            std::string text = fmt::format("{:6} {:4} {:15.3f}   {:4} {:6} {:6}", row.number, row.priority,
                                           row.time, row.assembly, row.current, row.next);
            for (const NamedValue& parameter : row.parameters) {
                if (parameter.name.front() > '9') {
                    text +=
                        fmt::format("\n{:52}{:10}{:>10}", "", parameter.name, value_text(parameter.value));
                } else {
                    if (&parameter != row.parameters.data()) text += fmt::format("\n{:48}", "");
                    text += fmt::format("    {:>4}     {:>10}", parameter.name, value_text(parameter.value));
                }
            }
            line("{}", text);
        });
        if (events.size > events.first.size()) line("   ... and {} more", events.size - events.first.size());
    }

    io::Output& output_;
};

std::string chain_text(const EventChain& chain, bool is_future) {
    std::string text = chain.size == 0 ? " empty" : "";
    for (const TransactionRow& row : chain.first) {
        text += fmt::format("{} #{} to block {}", text.empty() ? "" : ",", row.number, row.next);
        if (is_future) text += fmt::format(" at {:.3f}", row.time);
        if (row.priority != 0) text += fmt::format(" (priority {})", row.priority);
    }
    return chain.size > chain.first.size()
               ? fmt::format("{}, and {} more", text, chain.size - chain.first.size())
               : text;
}

}  // namespace

void write_text(const Run& run, const Recipe& recipe, io::Output& output) {
    ReportWriter writer(output);
    for (std::size_t i = 0; i < run.reports.size(); ++i) {
        writer.title(fmt::format("GPSS Simulation Report - {}.1.{}", recipe.title(), i + 1), recipe);
        writer.report(run.reports[i]);
    }
    writer.section("SHOW                                     VALUE", run.shown, [&](const NamedValue& row) {
        const double* number = std::get_if<double>(&row.value);
        writer.line(" {:26} {:>18}", row.name,
                    number != nullptr ? fmt::format("{:.10g}", *number) : value_text(row.value));
    });
    writer.footer(recipe);
}

void write_text(const Experiment& experiment, const Recipe& recipe, io::Output& output) {
    ReportWriter writer(output);
    writer.title(fmt::format("GPSS Experiment Report - {}", recipe.title()), recipe);
    writer.line(" {} run{}. LOW and HIGH bound the 95% confidence interval of the mean.", experiment.runs,
                experiment.runs == 1 ? "" : "s");
    std::size_t width = 24;
    for (const std::string& name : experiment.figure_names) width = std::max(width, name.size());
    const auto figure = [](const std::optional<double>& number) {
        return number && *number != 0 && std::abs(*number) < 0.1 ? fmt::format("{:#.3g}", *number)
                                                                 : number_text(number);
    };
    for (const Point& point : experiment.points) {
        const std::string heading =
            fmt::format("{}{}{:{}} {:>13} {:>13} {:>13} {:>13} {:>7}", settings_text(point.settings),
                        point.settings.empty() ? "" : "\n", "FIGURE", width + 1, "MEAN", "STD.DEV.", "LOW",
                        "HIGH", "RUNS");
        writer.section(heading, point.figures, [&](const Estimate& row) {
            writer.line(" {:{}} {:>13} {:>13} {:>13} {:>13} {:7}", row.name, width, figure(row.mean),
                        figure(row.deviation), figure(row.low), figure(row.high), row.count);
        });
    }
    writer.footer(recipe);
}

std::string settings_text(const std::vector<Setting>& settings) {
    std::string text;
    for (const Setting& setting : settings)
        text += fmt::format("{}{}={}", text.empty() ? "" : ", ", setting.target, setting.value);
    return text;
}

std::string trace_text(const TraceEvent& event, std::span<const BlockInfo> blocks) {
    if (event.kind == TraceEvent::Kind::clock) {
        return fmt::format("Clock {:.3f}\n  CEC:{}\n  FEC:{}", event.time,
                           chain_text(event.current_events, false), chain_text(event.future_events, true));
    }
    const BlockInfo& block = blocks[event.block - 1];
    return fmt::format("{:12.3f}  #{:<5} {:9} {:3}  {}{}{}", event.time, event.transaction,
                       event.kind == TraceEvent::Kind::entered ? "enters" : "waits for", event.block,
                       block.type, block.operands.empty() ? "" : " ", block.operands);
}

}  // namespace mseq::app
