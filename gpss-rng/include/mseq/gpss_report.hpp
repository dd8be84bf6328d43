// What a simulation gives: GPSS World's standard report as plain data, and bounded samples for plots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace mseq::gpss {

/// What a savevalue, parameter or matrix element holds.
using Value = std::variant<double, std::string>;

/// A name or a measure. Empty for a name that the run never reached, or a measure that is undefined.
struct NamedNumber {
    std::string name;
    std::optional<double> value;
};

struct NamedValue {
    std::string name;
    Value value;
};

struct BlockRow {
    std::uint32_t number = 0;
    std::string label;
    std::string type;
    std::int64_t entries = 0;
    std::int64_t current = 0;
    std::int64_t retry = 0;
};

/// The start of every entity's row.
struct EntityRow {
    std::string name;        ///< Its number, if it has no name.
    std::int64_t retry = 0;  ///< The transactions that wait for it to change.
};

struct FacilityRow : EntityRow {
    std::int64_t entries = 0;
    double utilization = 0;
    double average_time = 0;
    bool available = true;
    std::int64_t owner = 0;
    std::int64_t pending = 0;
    std::int64_t interrupted = 0;
    std::int64_t delayed = 0;
};

/// The statistics that queues, storages and user chains share.
struct ContentRow : EntityRow {
    std::int64_t content = 0;
    std::int64_t max = 0;
    std::int64_t entries = 0;
    double average_content = 0;
    double average_time = 0;
};

struct QueueRow : ContentRow {
    std::int64_t zero_entries = 0;
    double average_nonzero_time = 0;
};

struct StorageRow : ContentRow {
    std::int64_t capacity = 0;
    std::int64_t min = 0;
    bool available = true;
    double utilization = 0;
    std::int64_t delayed = 0;
};

/// The values above `low`, up to and including `high`. An open end is empty.
struct TableClass {
    std::optional<double> low;
    std::optional<double> high;
    std::int64_t count = 0;
    double cumulative_percent = 0;
};

struct TableRow : EntityRow {
    std::int64_t entries = 0;
    double mean = 0;
    double deviation = 0;
    std::vector<TableClass> classes;  ///< From the first class with entries to the last.
};

struct GroupRow : EntityRow {
    std::int64_t size = 0;
};

/// A savevalue or a logic switch.
struct ValueRow : EntityRow {
    Value value;
};

struct MatrixRow : EntityRow {
    std::vector<std::size_t> shape;
    std::vector<std::optional<Value>> elements;  ///< The last index runs fastest. Empty means UNSPECIFIED.

    /// The indices, from 1, of the element at that position.
    [[nodiscard]] std::vector<std::size_t> indices(std::size_t position) const;
};

struct TransactionRow {
    std::int64_t number = 0;
    std::int32_t priority = 0;
    double time = 0;  ///< The mark time on the current events chain, the due time on the future one.
    std::int64_t assembly = 0;
    std::uint32_t current = 0;  ///< 0 before it has entered its GENERATE.
    std::uint32_t next = 0;
    std::vector<NamedValue> parameters;
};

struct EventChain {
    std::size_t size = 0;
    std::vector<TransactionRow> first;  ///< Its head, in order.
};

/// Entities are in the order of their numbers, names in alphabetical order.
struct Report {
    double start_time = 0;
    double end_time = 0;
    std::vector<NamedNumber> names;
    std::vector<BlockRow> blocks;
    std::vector<FacilityRow> facilities;
    std::vector<QueueRow> queues;
    std::vector<StorageRow> storages;
    std::vector<TableRow> tables;
    std::vector<ContentRow> user_chains;
    std::vector<GroupRow> transaction_groups;
    std::vector<GroupRow> numeric_groups;
    std::vector<ValueRow> logic_switches;
    std::vector<ValueRow> savevalues;
    std::vector<MatrixRow> matrices;
    EventChain current_events;
    EventChain future_events;
    std::vector<NamedNumber> measures;
};

/// A queue's length during one stretch of time.
struct LengthSample {
    double time =
        0;  ///< The start of the stretch, which lasts until the next sample's, or `Plots::end_time`.
    double mean = 0;
    std::int64_t min = 0;
    std::int64_t max = 0;
};

struct QueueHistory {
    std::string name;
    std::vector<LengthSample> samples;
};

struct Holding {
    std::int64_t transaction = 0;
    double from = 0;
    double to = 0;
};

struct FacilityHistory {
    std::string name;
    std::vector<Holding> holdings;  ///< In order of time, up to `Plots::timeline_end`.
};

/// How many transactions went from one block to another.
struct Flow {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::int64_t count = 0;
};

/// Samples for pictures. Histories run from time 0 or the last CLEAR; flows, like the counts of the last
/// report, from the last RESET.
struct Plots {
    static constexpr std::size_t max_entities = 32;  ///< Of each kind: the first that the run uses.
    static constexpr std::size_t max_samples = 512;  ///< For each queue.
    static constexpr std::size_t max_holdings = 30;  ///< For each facility.

    double end_time = 0;
    double timeline_end = 0;  ///< Every facility's history is complete up to this time.
    std::vector<QueueHistory> queues;
    std::vector<FacilityHistory> facilities;
    std::vector<Flow> flows;  ///< In order of `from`, then `to`.
};

}  // namespace mseq::gpss
