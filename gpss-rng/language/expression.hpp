// Compiles operands into the nodes of a program, and notes how each name is used.
#pragma once

#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "gpss-rng/language/program.hpp"

namespace mseq::gpss {

inline constexpr std::size_t max_nesting = 100;
inline constexpr std::size_t max_expression_height = 1'000;

enum class Access : std::uint8_t {
    provides,  ///< Defines, sets, joins or seizes it.
    needs,     ///< Fails unless something provides it.
    reads,     ///< Finds it empty unless something provides it.
};

struct NameUse {
    std::uint32_t name;
    Role role;
    Access access;
    const Line* line;
    std::string_view where;
};

/// Each function throws SyntaxFault.
class ExpressionCompiler {
public:
    ExpressionCompiler(Program& program, std::span<const Procedure> distributions)
        : program_(program), distributions_(distributions) {}

    /// Enters a label or a defined name, which from then on is not taken for an attribute: `S1`, `M1`.
    std::uint32_t declare(std::string_view word);
    [[nodiscard]] const Name* find(std::string_view word) const;

    /// The text that follows comes from this line, which must outlive `uses`.
    void set_line(const Line& line, Verb verb = Verb::none);

    /// The whole of `text`.
    NodeId operand(std::string_view text, Role role, Access access);
    /// As much of `text` as makes an expression; the rest is left in it.
    NodeId expression(std::string_view& text, Role role);
    /// One coordinate of a function's point, likewise.
    NodeId point(std::string_view& text);

    /// The label of a definition.
    NodeId defined_name(std::string_view word) { return add({.op = Op::name, .index = intern(word)}); }
    /// The savevalue, switch or matrix element that an INITIAL sets.
    NodeId initialized(std::string_view text);

    NodeId constant(double value) { return add({.value = value}); }
    NodeId attribute(Attribute which, NodeId selector);

    [[nodiscard]] const std::vector<NameUse>& uses() const { return uses_; }

    /// The attributes such as `Q1` that are spelt like a name in the model, as uses of that name.
    [[nodiscard]] std::vector<NameUse> namesakes() const;
    /// Whether some operand provides a thing of this kind by a number, not a name.
    [[nodiscard]] bool provides_by_number(Role role) const { return numbered_.contains(role); }

private:
    NodeId add(Node node, std::initializer_list<NodeId> children = {});
    NodeId adopt(Node node, std::span<const NodeId> children);
    NodeId negate(NodeId node);
    NodeId whole(NodeId node);
    NodeId finish(NodeId node, Role role, Access access);
    std::uint32_t intern(std::string_view word);

    void begin(std::string_view text);
    /// Drops the names of an operand that has a fault, since they may have been misread.
    void abandon() { uses_.resize(first_use_); }
    NodeId parse(int weakest);
    NodeId parse_unary();
    NodeId parse_primary();
    NodeId parse_number();
    NodeId parse_word();
    NodeId parse_name(std::string_view word, Role role, Access access);
    NodeId parse_selector(Role role);
    NodeId parse_attribute(Attribute which, NodeId selector, std::string_view word);
    NodeId parse_call(std::string_view word);
    std::vector<NodeId> parse_arguments();
    [[nodiscard]] bool is_name_here(std::string_view word, Role role) const;
    [[noreturn]] void unexpected(std::string_view wanted);

    Program& program_;
    std::span<const Procedure> distributions_;
    std::unordered_map<std::string, std::uint32_t> indices_;
    std::size_t declared_ = 0;  // declared names come first
    std::vector<NameUse> uses_;
    std::vector<NameUse> spelt_;
    std::unordered_set<Role> numbered_;
    const Line* line_ = nullptr;
    bool truncates_each_step_ = false;
    bool only_compares_ = false;
    std::string_view rest_;
    std::size_t depth_ = 0;
    std::size_t first_use_ = 0;
};

}  // namespace mseq::gpss
