// Assembly sets: SPLIT makes them, and ASSEMBLE, GATHER and MATCH make their members wait for each other.
#include "gpss-rng/runtime/common_actions.hpp"

namespace mseq::gpss {

void Engine::split(Transaction& parent, Block& block) {
    const std::int64_t copies = whole(block.operands[A], "the number of copies", 0);
    const std::uint32_t counter =
        block.operands[C] != nullptr ? entity<Parameter>(block.operands[C]).serial : 0;
    double serial = 0;
    if (counter != 0) {
        double& own = parent.parameters[counter - 1];
        serial = own = calculate(Op::add, is_unset(own) ? 0 : own, 1);
    }
    for (std::int64_t i = 0; i < copies; ++i) {
        Transaction& copy = create(parent.priority, parent.mark);
        std::copy_n(parent.parameters, pool_.width(), copy.parameters);
        if (counter != 0) copy.parameters[counter - 1] = ++serial;
        add_to_index(copy);
        copy.assembly = parent.assembly;
        copy.flags.is_traced = parent.flags.is_traced;
        copy.block = parent.block;
        copy.heading = &block + 1;
        ++block.current;
        make_ready(copy);
        // Operand B is evaluated for the copy, so that its serial number can choose its way.
        active_ = &copy;
        copy.heading = destination(block, B);
        active_ = &parent;
        spend(1);
    }
}

/// ASSEMBLE and GATHER.
void Engine::gather(Transaction& transaction, Block& block, bool merges) {
    const auto entry = meetings_.try_emplace({block.number, transaction.assembly}).first;
    Meeting& meeting = entry->second;
    const bool is_first = meeting.members.empty();
    if (is_first) meeting.missing = whole(block.operands[A], "the number of transactions", 1);
    if (is_first && meeting.missing == 1) {
        meetings_.erase(entry);
        return;
    }
    if (is_first || !merges) {
        transaction.state = State::chained;
        meeting.members.push(transaction, meeting_key);
    } else {
        destroy(transaction);
    }
    if (--meeting.missing > 0) return;
    while (!meeting.members.empty()) schedule(meeting.members.pop(), 0);
    meetings_.erase(entry);
}

void Engine::match(Transaction& transaction, Block& block) {
    const Block& conjugate = *destination(block, A);
    if (conjugate.verb != Verb::match && conjugate.verb != Verb::execute)
        throw Fault("operand A of a MATCH must be another MATCH block");
    const auto entry = meetings_.find({conjugate.number, transaction.assembly});
    if (entry == meetings_.end() || entry->second.members.empty()) {
        transaction.state = State::chained;
        meetings_[{block.number, transaction.assembly}].members.push(transaction, meeting_key);
        return;
    }
    if (transaction.flags.is_preempted) schedule(transaction, 0);
    schedule(entry->second.members.pop(), 0);
    if (entry->second.members.empty()) meetings_.erase(entry);
}

/// Whether a member of the active transaction's assembly set waits for others in the block.
bool Engine::holds_relative(const Block& block) {
    const auto entry = meetings_.find({block.number, static_cast<std::int64_t>(read_own(Attribute::a1))});
    return entry != meetings_.end() && !entry->second.members.empty();
}

}  // namespace mseq::gpss
