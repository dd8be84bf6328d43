// Gathers the samples for plots in bounded memory, without knowing how long the run will be.
#pragma once

#include <map>
#include <mseq/gpss_report.hpp>
#include <unordered_map>

#include "gpss-rng/runtime/entities.hpp"

namespace mseq::gpss {

class Sampler {
public:
    void count_move(std::uint32_t from, std::uint32_t to) {
        if (from != 0) ++flows_[std::uint64_t{from} << 32 | to];
    }
    void reset_moves() { flows_.clear(); }

    void sample(const Queue& queue, double now);
    void sample(const Facility& facility, double now);

    /// `name` gives the name of an entity of a kind.
    Plots finish(double now, const std::function<std::string(Role, std::int64_t)>& name);

private:
    /// Bins of equal width, which merge in pairs whenever time outruns them.
    struct Lengths {
        std::vector<LengthSample> bins;  // `mean` holds the area
        double width = 0;
        double until = 0;
        std::int64_t length = 0;

        void extend(double now);
    };

    struct Timeline {
        std::vector<Holding> holdings;
        std::int64_t owner = 0;
    };

    std::unordered_map<std::uint64_t, std::int64_t> flows_;
    std::map<std::int64_t, Lengths> queues_;
    std::map<std::int64_t, Timeline> facilities_;
    std::optional<double> timeline_end_;
};

}  // namespace mseq::gpss
