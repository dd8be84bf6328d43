// User chains, and groups of transactions or of numbers.
#include <fmt/core.h>

#include "gpss-rng/runtime/engine.hpp"

namespace mseq::gpss {
namespace {

constexpr std::int64_t all = std::numeric_limits<std::int64_t>::max();

/// Whether a block that asked for `wanted` members should take its alternative way.
bool falls_short(std::int64_t found, std::int64_t wanted) {
    return wanted == all ? found == 0 : found < wanted;
}

/// The transaction's place in the group, or null.
std::pair<Group*, std::int64_t>* membership(Transaction& transaction, const Group& group) {
    if (!transaction.rare) return nullptr;
    for (auto& entry : transaction.rare->groups) {
        if (entry.first == &group) return &entry;
    }
    return nullptr;
}

}  // namespace

void Engine::link_to_chain(Transaction& transaction, Block& block) {
    auto& chain = entity<UserChain>(block.operands[A]);
    if (block.operands[C] != nullptr && !std::exchange(chain.indicator, true)) {
        transaction.heading = destination(block, C);
        return;
    }
    switch (block.word(B)) {
    case Word::fifo:
        chain.push(transaction, chain.empty() ? 0 : chain.back()->key);
        break;
    case Word::lifo:
        chain.push_ahead(transaction, chain.empty() ? 0 : chain.front_key());
        break;
    case Word::pr:
        chain.push(transaction, transaction.rank());
        break;
    default:
        chain.push(transaction, number(block.operands[B]));
    }
    transaction.state = State::linked;
    chain.indicator = true;
    chain.level.raise(now_, 1);
    notify(chain);
}

void Engine::unlink(Transaction& transaction, Block& block) {
    auto& chain = entity<UserChain>(block.operands[A]);
    const std::int64_t wanted = block.operands[C] != nullptr ? whole(block.operands[C], "the count", 0) : all;
    Term* attribute = block.operands[D];
    const bool is_condition =
        attribute != nullptr && attribute->is(Attribute::bv) && block.operands[E] == nullptr;
    const Word relation = is_condition ? Word::ne : block.code->relation;
    const bool is_backward = block.word(D) == Word::back;
    if (chain.empty()) chain.indicator = false;
    const double reference = attribute == nullptr || is_condition || chain.empty()
                                 ? 0
                                 : value(block.operands[E] != nullptr ? block.operands[E] : attribute);

    std::int64_t freed = 0;
    for (Transaction* next = is_backward ? chain.back() : chain.front(); next != nullptr && freed < wanted;) {
        Transaction& member = *next;
        next = is_backward ? chain.before(member) : chain.after(member);
        if (attribute != nullptr && !compare(relation, value_for(member, attribute), reference)) continue;
        Block& target = *destination(block, B);
        detach(member);
        reroute(member, target);
        ++freed;
    }
    if (falls_short(freed, wanted)) transaction.heading = destination(block, F);
}

void Engine::join(Transaction& transaction, Block& block) {
    if (block.operands[B] != nullptr) {
        auto& group = entity<NumericGroup>(block.operands[A]);
        group.members.insert(number(block.operands[B]));
        if (std::ssize(group.members) > options_.limits.transactions) {
            throw Fault(fmt::format("the model would fill memory: {} has {} members", describe(group),
                                    group.members.size()),
                        {}, Failure::Cause::transactions);
        }
        notify(group);
    } else if (auto& group = entity<Group>(block.operands[A]); membership(transaction, group) == nullptr) {
        group.members.emplace_hint(group.members.end(), ++tickets_, &transaction);
        transaction.aside().groups.emplace_back(&group, tickets_);
        notify(group);
    }
}

/// Returns whether it was a member.
bool Engine::leave_group(Transaction& member, Group& group) {
    auto* entry = membership(member, group);
    if (entry == nullptr) return false;
    group.members.erase(std::exchange(*entry, member.rare->groups.back()).second);
    member.rare->groups.pop_back();
    notify(group);
    return true;
}

void Engine::examine(Transaction& transaction, Block& block) {
    bool is_member = false;
    if (block.operands[B] != nullptr) {
        const auto& group = entity<NumericGroup>(block.operands[A]);
        is_member = group.members.contains(number(block.operands[B]));
    } else {
        is_member = membership(transaction, entity<Group>(block.operands[A])) != nullptr;
    }
    if (!is_member) transaction.heading = destination(block, C);
}

/// The first members whose `attribute` operand compares with the operand after it, or is the least or
/// greatest.
std::vector<Transaction*> Engine::members_of(Group& group, Block& block, OperandLetter attribute,
                                             std::int64_t most) {
    Term* tested = block.operands[attribute];
    Word relation = block.code->relation;
    std::optional<double> reference;
    if (is_extreme(relation)) {
        for (const auto& member : group.members) {
            const double found = value_for(*member.second, tested);
            if (!reference || compare(relation == Word::min ? Word::l : Word::g, found, *reference))
                reference = found;
        }
        relation = Word::e;
    } else if (tested != nullptr) {
        reference = value(block.operands[attribute + 1]);
    }
    std::vector<Transaction*> chosen;
    for (auto member = group.members.begin(); member != group.members.end() && std::ssize(chosen) < most;
         ++member) {
        if (!reference || compare(relation, value_for(*member->second, tested), *reference))
            chosen.push_back(member->second);
    }
    return chosen;
}

void Engine::remove(Transaction& transaction, Block& block) {
    bool is_short = false;
    if (block.operands[C] != nullptr) {
        auto& numbers = entity<NumericGroup>(block.operands[A]);
        is_short = numbers.members.erase(number(block.operands[C])) == 0;
        notify(numbers);
    } else if (auto& group = entity<Group>(block.operands[A]);
               !block.code->operands[B].is_given() && block.operands[D] == nullptr) {
        is_short = !leave_group(transaction, group);
    } else {
        const std::int64_t wanted =
            block.operands[B] != nullptr ? whole(block.operands[B], "the count", 0) : all;
        const std::vector<Transaction*> chosen = members_of(group, block, D, wanted);
        for (Transaction* member : chosen) leave_group(*member, group);
        is_short = falls_short(std::ssize(chosen), wanted);
    }
    if (is_short) transaction.heading = destination(block, F);
}

void Engine::alter(Transaction& transaction, Block& block) {
    auto& group = entity<Group>(block.operands[A]);
    const std::int64_t wanted = block.operands[B] != nullptr ? whole(block.operands[B], "the count", 0) : all;
    const bool sets_priority = block.word(C) == Word::pr;
    const double result = sets_priority ? priority_from(block.operands[D]) : value(block.operands[D]);
    const std::vector<Transaction*> chosen = members_of(group, block, E, wanted);
    for (Transaction* member : chosen) {
        if (sets_priority) {
            member->priority = static_cast<std::int32_t>(result);
        } else {
            set_parameter(*member, block.operands[C], result);
        }
        if (member->state == State::waiting) {  // it is no longer like the others in its set
            retest_apart(*member);
        } else if (member->state == State::chained && member->key != member->rank() &&
                   member->key != meeting_key) {
            member->chain->erase(*member);
            member->chain->push(*member, member->rank());
        }
    }
    if (falls_short(std::ssize(chosen), wanted)) transaction.heading = destination(block, G);
}

void Engine::scan(Transaction& transaction, Block& block) {
    const std::vector<Transaction*> chosen = members_of(entity<Group>(block.operands[A]), block, B, 1);
    if (chosen.empty()) {
        transaction.heading = destination(block, F);
    } else if (block.operands[D] != nullptr) {
        set_parameter(transaction, block.operands[E], value_for(*chosen.front(), block.operands[D]));
    }
}

}  // namespace mseq::gpss
