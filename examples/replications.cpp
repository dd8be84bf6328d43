// Replications of an M/M/1 queue on all cores. Each has streams of its own, so the answer is the same for any
// number of threads.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

#include <mseq/variates.hpp>

namespace {

double mean_wait(std::uint64_t seed, std::uint32_t replication) {
    constexpr int customers = 100'000;
    mseq::streams::Stream arrivals(seed, 1, replication);
    mseq::streams::Stream services(seed, 2, replication);
    const mseq::streams::Variate service("exponential", {0, 0.5});
    double wait = 0;
    double total = 0;
    for (int customer = 0; customer < customers; ++customer) {
        total += wait;
        wait = std::max(0.0, wait + service(services) - arrivals.exponential());  // Lindley's recursion
    }
    return total / customers;
}

}  // namespace

int main() {
    constexpr std::uint32_t replications = 100;
    std::vector<double> waits(replications);
#pragma omp parallel for
    for (std::uint32_t r = 0; r < replications; ++r) waits[r] = mean_wait(2027, r);

    double total = 0;  // summed in order: a parallel reduction would round differently with each thread count
    for (const double wait : waits) total += wait;
    std::printf("mean wait %.15f (theory: 0.5)\n", total / replications);
}
