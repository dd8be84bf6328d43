#include "gpss-rng/runtime/sampler.hpp"

#include <cmath>

namespace mseq::gpss {

void Sampler::Lengths::extend(double now) {
    constexpr auto most = static_cast<double>(Plots::max_samples);
    if (now <= until) return;
    if (width == 0)
        width = std::max(std::ldexp(1, std::ilogb(now)) / most, std::numeric_limits<double>::min());
    for (; now > most * width; width *= 2) {
        for (std::size_t i = 0; i < bins.size(); i += 2) {
            const LengthSample a = bins[i];
            const LengthSample b = i + 1 < bins.size() ? bins[i + 1] : LengthSample{0, 0, a.min, a.max};
            bins[i / 2] = {a.time, a.mean + b.mean, std::min(a.min, b.min), std::max(a.max, b.max)};
        }
        bins.resize((bins.size() + 1) / 2);
    }
    while (until < now) {
        if (until >= static_cast<double>(bins.size()) * width) bins.push_back({until, 0, length, length});
        const double end = std::min(now, static_cast<double>(bins.size()) * width);
        LengthSample& bin = bins.back();
        bin = {bin.time, bin.mean + static_cast<double>(length) * (end - until), std::min(bin.min, length),
               std::max(bin.max, length)};
        until = end;
    }
}

void Sampler::sample(const Queue& queue, double now) {
    if (queues_.size() == Plots::max_entities && !queues_.contains(queue.number)) return;
    Lengths& lengths = queues_[queue.number];
    lengths.extend(now);
    lengths.length = queue.level.content;
}

void Sampler::sample(const Facility& facility, double now) {
    if (timeline_end_ ||
        (facilities_.size() == Plots::max_entities && !facilities_.contains(facility.number)))
        return;
    Timeline& timeline = facilities_[facility.number];
    const std::int64_t owner = facility.owner != nullptr ? facility.owner->number : 0;
    if (owner == timeline.owner) return;
    if (timeline.owner != 0) timeline.holdings.back().to = now;
    timeline.owner = 0;
    if (owner != 0 && timeline.holdings.size() == Plots::max_holdings) {
        timeline_end_ = now;
    } else if (owner != 0) {
        timeline.holdings.push_back({owner, now, now});
        timeline.owner = owner;
    }
}

Plots Sampler::finish(double now, const std::function<std::string(Role, std::int64_t)>& name) {
    Plots plots;
    plots.end_time = now;
    plots.timeline_end = timeline_end_.value_or(now);
    for (auto& [number, lengths] : queues_) {
        lengths.extend(now);
        for (LengthSample& bin : lengths.bins) bin.mean /= std::min(lengths.width, now - bin.time);
        plots.queues.push_back({name(Role::queue, number), std::move(lengths.bins)});
    }
    for (auto& [number, timeline] : facilities_) {
        if (timeline.owner != 0) timeline.holdings.back().to = plots.timeline_end;
        plots.facilities.push_back({name(Role::facility, number), std::move(timeline.holdings)});
    }
    for (const auto& [blocks, count] : std::map(flows_.begin(), flows_.end())) {
        plots.flows.push_back(
            {static_cast<std::uint32_t>(blocks >> 32), static_cast<std::uint32_t>(blocks), count});
    }
    return plots;
}

}  // namespace mseq::gpss
