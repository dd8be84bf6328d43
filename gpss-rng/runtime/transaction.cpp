#include "gpss-rng/runtime/transaction.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gpss-rng/runtime/value.hpp"

namespace mseq::gpss {
namespace {

/// A transaction with more parameters than this counts as several against the limit.
constexpr std::size_t parameters_per_transaction = 16;

}  // namespace

void TransactionPool::check_room(std::size_t size, std::size_t width) const {
    if (size * std::max(width, parameters_per_transaction) / parameters_per_transaction <=
        static_cast<std::size_t>(limit_))
        return;
    throw Fault(width <= parameters_per_transaction
                    ? fmt::format("the model would fill memory: {} transactions are in it at once", size_)
                    : fmt::format("the model would fill memory: {} transactions with room for {} parameters "
                                  "each are in it at once",
                                  size_, width),
                "transactions may arrive faster than they are served", Failure::Cause::transactions);
}

void TransactionPool::grow() {
    const std::size_t allowed = std::max<std::size_t>(static_cast<std::size_t>(limit_) - size_, 1);
    const std::size_t count = std::min(std::clamp<std::size_t>(size_, 16, 4096), allowed);
    check_room(size_ + count, width_);
    Chunk& chunk =
        chunks_.emplace_back(Chunk{std::vector<Transaction>(count), std::vector<double>(count * width_)});
    for (std::size_t i = count; i-- > 0;) {
        chunk.transactions[i].parameters = chunk.parameters.data() + i * width_;
        give_back(chunk.transactions[i]);
    }
    size_ += count;
}

void TransactionPool::widen(std::size_t width) {
    if (width <= width_) return;
    if (width > parameters_per_transaction) width = std::max(width, width_ + width_ / 2);
    check_room(size_, width);
    for (Chunk& chunk : chunks_) {
        std::vector<double> wider(chunk.transactions.size() * width, unset());
        double* place = wider.data();
        for (Transaction& transaction : chunk.transactions) {
            std::copy_n(transaction.parameters, width_, place);
            transaction.parameters = std::exchange(place, place + width);
        }
        chunk.parameters = std::move(wider);
    }
    width_ = width;
}

void TransactionPool::clear() {
    chunks_.clear();
    free_ = nullptr;
    size_ = 0;
}

}  // namespace mseq::gpss
