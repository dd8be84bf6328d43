// The words of GPSS. Each block, command and attribute is declared once, in vocabulary.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mseq::gpss {

// clang-format off
enum class Verb : std::uint8_t {
    adopt, advance, alter, assemble, assign, buffer, count, depart, displace, enter, examine, execute, favail,
    funavail, gate, gather, generate, index, join, leave, link, logic, loop, mark, match, msavevalue, plus,
    preempt, priority, queue, release, remove, savail, savevalue, scan, seize, select, split, sunavail,
    tabulate, terminate, test, trace, transfer, unlink, untrace,
    bvariable, clear, equ, function, fvariable, halt, include, initial, matrix, qtable, report, reset, rmult,
    show, simulate, start, storage, table, variable,
    none,
};

/// Operators and keyword operands.
enum class Word : std::uint8_t {
    e, ne, l, le, g, ge, min, max,
    u, nu, i, ni, fv, fnv, se, sne, sf, snf, sv, snv, ls, lr, m, nm,
    s, r, all, both, pick, fn, p, sbr, sim, pr, re, co, bu, buffer, fifo, lifo, back, np, on, off, unspecified,
    none,
};

/// What an operand stands for. Up to `block`, each is a kind of thing that has a number.
enum class Role : std::uint8_t {
    facility, storage, queue, table, chain, group, numeric_group, logic_switch, savevalue, matrix, function,
    variable, parameter, block,
    number,    ///< Used in arithmetic.
    time,      ///< A number that must be whole under the integer clock.
    real,      ///< A number that keeps its fraction under the integer clock.
    value,     ///< Also a text, or the name of an entity.
    attribute, ///< Of another transaction: a parameter's number or name, or an expression.
    attribute_class,
    text,      ///< Read by the statement itself.
    none,
};

enum class Attribute : std::uint8_t {
    ac1, c1, tg1, z1, xn1, pr, a1, m1, p, mp, mb, n, w, f, fi, fv, fc, fr, ft, s, r, sa, sc, se, sf, sm, sr, st,
    sv, q, qa, qc, qm, qt, qx, qz, ch, ca, cc, cm, ct, tb, tc, td, x, mx, ls, gn, gt, fn, v, bv, rn,
};

enum class Math : std::uint8_t { abs, atn, cos, exp, truncate, log, sin, sqr, tan, whole }; // the last has no name: the integer clock adds it
// clang-format on

inline constexpr std::size_t entity_kinds = static_cast<std::size_t>(Role::block);
inline constexpr std::size_t max_operands = 8;

enum class Category : std::uint8_t {
    block,
    definition,  ///< A command that needs a label.
    command,
    refused,  ///< Known, and left out.
};

struct VerbInfo {
    std::string_view name;
    Category category;
    Verb verb;
    /// One word for each operand: its roles and keywords between bars, in brackets if it is optional, with
    /// `+` if a sign may follow. For a refused verb, the reason.
    std::string_view operands;
    std::string_view operators{};
};

/// One word of a signature, decoded.
struct Slot {
    std::string_view text;
    Role role = Role::none;
    std::uint64_t words = 0;
    bool is_optional = false;
    bool takes_sign = false;

    /// The keyword that `field` spells, if this slot takes it.
    [[nodiscard]] Word keyword(std::string_view field) const;
};

struct AttributeInfo {
    std::string_view name;
    Role selector;         ///< What its number picks; `none` if it has no number.
    bool is_real = false;  ///< Whether the integer clock truncates it.
};

std::span<const VerbInfo> verbs();
/// In the order of `Attribute`.
std::span<const AttributeInfo> attributes();
/// In the order of `Math`.
std::span<const std::string_view> math_names();

/// These take a word in any case.
const VerbInfo* find_verb(std::string_view word);
std::optional<Attribute> find_attribute(std::string_view word);

std::vector<Slot> decode_signature(std::string_view signature);
/// The operands of a TRANSFER in that mode; `none` is the statistical and the unconditional one.
std::string_view transfer_signature(Word mode);

/// A statement as messages and the reference show it: `TEST O value,value,[block]`.
std::string form_of(const VerbInfo& verb, std::string_view signature);

const AttributeInfo& info(Attribute attribute);
std::string_view name_of(Role role);

/// The kind of entity that a state such as NU or SNF belongs to, or `none` for another word.
Role state_owner(Word word);

constexpr bool is_relation(Word word) { return word <= Word::ge; }
constexpr bool is_extreme(Word word) { return word == Word::min || word == Word::max; }
constexpr bool is_numbered(Role role) { return role <= Role::block; }

/// Whether the verb's operand is one expression, in which blanks may stand.
constexpr bool takes_expression(Verb verb) {
    return verb == Verb::variable || verb == Verb::fvariable || verb == Verb::bvariable ||
           verb == Verb::equ || verb == Verb::show;
}

/// What a definition's label names; `none` for EQU.
Role defined_role(Verb verb);

}  // namespace mseq::gpss
