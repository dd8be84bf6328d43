#include "gpss-rng/language/vocabulary.hpp"

#include <algorithm>
#include <array>

#include "gpss-rng/language/text.hpp"

namespace mseq::gpss {
namespace {

// clang-format off
constexpr std::string_view relations = "E|NE|L|LE|G|GE";
constexpr std::string_view comparisons = "[E|NE|L|LE|G|GE|MIN|MAX]";
constexpr std::string_view data_stream = "data streams are not supported";
constexpr std::string_view integration = "continuous integration is not supported";
constexpr std::string_view procedure = "PLUS procedures and experiments are not supported";
constexpr std::string_view interactive = "it steers GPSS World's debugger, and --trace takes its place";
constexpr std::string_view gpss_h = "it belongs to GPSS/H, and this is the language of GPSS World";

using enum Category;
constexpr auto verb_table = std::to_array<VerbInfo>({
    {"ADOPT",      block, Verb::adopt,      "number"},
    {"ADVANCE",    block, Verb::advance,    "[time] [time]"},
    {"ALTER",      block, Verb::alter,      "group [ALL|number] PR|parameter value [attribute] [value] [block]", comparisons},
    {"ASSEMBLE",   block, Verb::assemble,   "number"},
    {"ASSIGN",     block, Verb::assign,     "parameter+ value [function]"},
    {"BUFFER",     block, Verb::buffer,     ""},
    {"COUNT",      block, Verb::count,      "parameter value value [value] [class]",
                                            "E|NE|L|LE|G|GE|U|NU|I|NI|FV|FNV|SE|SNE|SF|SNF|SV|SNV|LS|LR"},
    {"DEPART",     block, Verb::depart,     "queue [number]"},
    {"DISPLACE",   block, Verb::displace,   "number block [parameter] [block]"},
    {"ENTER",      block, Verb::enter,      "storage [number]"},
    {"EXAMINE",    block, Verb::examine,    "group [number] block"},
    {"EXECUTE",    block, Verb::execute,    "block"},
    {"FAVAIL",     block, Verb::favail,     "facility"},
    {"FUNAVAIL",   block, Verb::funavail,   "facility [RE|CO] [block] [parameter] [RE|CO] [block] [RE|CO] [block]"},
    {"GATE",       block, Verb::gate,       "entity [block]", "U|NU|I|NI|FV|FNV|SE|SNE|SF|SNF|SV|SNV|LS|LR|M|NM"},
    {"GATHER",     block, Verb::gather,     "number"},
    {"GENERATE",   block, Verb::generate,   "[time] [time] [time] [number] [number]"},
    {"INDEX",      block, Verb::index,      "parameter number"},
    {"JOIN",       block, Verb::join,       "group [number]"},
    {"LEAVE",      block, Verb::leave,      "storage [number]"},
    {"LINK",       block, Verb::link,       "chain FIFO|LIFO|PR|attribute [block]"},
    {"LOGIC",      block, Verb::logic,      "switch", "S|R|I"},
    {"LOOP",       block, Verb::loop,       "parameter block"},
    {"MARK",       block, Verb::mark,       "[parameter]"},
    {"MATCH",      block, Verb::match,      "block"},
    {"MSAVEVALUE", block, Verb::msavevalue, "matrix+ number number value"},
    {"PLUS",       block, Verb::plus,       "value [parameter]"},
    {"PREEMPT",    block, Verb::preempt,    "facility [PR] [block] [parameter] [RE]"},
    {"PRIORITY",   block, Verb::priority,   "number [BU|BUFFER]"},
    {"QUEUE",      block, Verb::queue,      "queue [number]"},
    {"RELEASE",    block, Verb::release,    "facility"},
    {"REMOVE",     block, Verb::remove,     "group [ALL|number] [number] [attribute] [value] [block]", comparisons},
    {"RETURN",     block, Verb::release,    "facility"},
    {"SAVAIL",     block, Verb::savail,     "storage"},
    {"SAVEVALUE",  block, Verb::savevalue,  "savevalue+ value"},
    {"SCAN",       block, Verb::scan,       "group [attribute] [value] [attribute] [parameter] [block]", comparisons},
    {"SEIZE",      block, Verb::seize,      "facility"},
    {"SELECT",     block, Verb::select,     "parameter value value [value] [class] [block]",
                                            "E|NE|L|LE|G|GE|MIN|MAX|U|NU|I|NI|FV|FNV|SE|SNE|SF|SNF|SV|SNV|LS|LR"},
    {"SPLIT",      block, Verb::split,      "number [block] [parameter]"},
    {"SUNAVAIL",   block, Verb::sunavail,   "storage"},
    {"TABULATE",   block, Verb::tabulate,   "table [number]"},
    {"TERMINATE",  block, Verb::terminate,  "[number]"},
    {"TEST",       block, Verb::test,       "value value [block]", relations},
    {"TRACE",      block, Verb::trace,      ""},
    {"TRANSFER",   block, Verb::transfer,   "[BOTH|ALL|PICK|FN|P|SBR|SIM|real] [block] [block]"},
    {"UNLINK",     block, Verb::unlink,     "chain block [ALL|number] [BACK|attribute] [value] [block]", "[E|NE|L|LE|G|GE]"},
    {"UNTRACE",    block, Verb::untrace,    ""},

    {"BVARIABLE", definition, Verb::bvariable, "real"},
    {"EQU",       definition, Verb::equ,       "real"},
    {"FUNCTION",  definition, Verb::function,  "real text"},
    {"FVARIABLE", definition, Verb::fvariable, "number"},
    {"MATRIX",    definition, Verb::matrix,    "[text] number [number] [number] [number] [number] [number]"},
    {"QTABLE",    definition, Verb::qtable,    "queue real real number"},
    {"STORAGE",   definition, Verb::storage,   "number"},
    {"TABLE",     definition, Verb::table,     "number real real number"},
    {"VARIABLE",  definition, Verb::variable,  "number"},

    {"CLEAR",    command, Verb::clear,    "[ON|OFF]"},
    {"END",      command, Verb::halt,     ""},
    {"EXIT",     command, Verb::halt,     ""},
    {"HALT",     command, Verb::halt,     ""},
    {"INCLUDE",  command, Verb::include,  "text"},
    {"INITIAL",  command, Verb::initial,  "text [UNSPECIFIED|value]"},
    {"REPORT",   command, Verb::report,   ""},
    {"RESET",    command, Verb::reset,    ""},
    {"RMULT",    command, Verb::rmult,    "[number] [number] [number] [number] [number] [number] [number] [number]"},
    {"SHOW",     command, Verb::show,     "real"},
    {"SIMULATE", command, Verb::simulate, ""},
    {"START",    command, Verb::start,    "number [NP] [text] [text]"},

    {"OPEN", refused, Verb::none, data_stream},        {"CLOSE", refused, Verb::none, data_stream},
    {"READ", refused, Verb::none, data_stream},        {"WRITE", refused, Verb::none, data_stream},
    {"SEEK", refused, Verb::none, data_stream},        {"INTEGRATION", refused, Verb::none, integration},
    {"INTEGRATE", refused, Verb::none, integration},   {"PROCEDURE", refused, Verb::none, procedure},
    {"EXPERIMENT", refused, Verb::none, procedure},    {"CONDUCT", refused, Verb::none, procedure},
    {"CONTINUE", refused, Verb::none, interactive},    {"STEP", refused, Verb::none, interactive},
    {"STOP", refused, Verb::none, interactive},        {"BLET", refused, Verb::none, gpss_h},
    {"BPUTPIC", refused, Verb::none, gpss_h},          {"BPUTSTRING", refused, Verb::none, gpss_h},
    {"BGETLIST", refused, Verb::none, gpss_h},         {"DO", refused, Verb::none, gpss_h},
    {"ENDDO", refused, Verb::none, gpss_h},            {"IF", refused, Verb::none, gpss_h},
    {"ELSEIF", refused, Verb::none, gpss_h},           {"ELSE", refused, Verb::none, gpss_h},
    {"ENDIF", refused, Verb::none, gpss_h},            {"GOTO", refused, Verb::none, gpss_h},
    {"FILEDEF", refused, Verb::none, gpss_h},          {"GETLIST", refused, Verb::none, gpss_h},
    {"INTEGER", refused, Verb::none, gpss_h},          {"REAL", refused, Verb::none, gpss_h},
    {"CHAR", refused, Verb::none, gpss_h},             {"VCHAR", refused, Verb::none, gpss_h},
    {"LET", refused, Verb::none, gpss_h},              {"MACRO", refused, Verb::none, gpss_h},
    {"STARTMACRO", refused, Verb::none, gpss_h},       {"ENDMACRO", refused, Verb::none, gpss_h},
    {"OPERCOL", refused, Verb::none, gpss_h},          {"PUTPIC", refused, Verb::none, gpss_h},
    {"PUTSTRING", refused, Verb::none, gpss_h},        {"REALLOCATE", refused, Verb::none, gpss_h},
    {"UNLIST", refused, Verb::none, gpss_h},
});

constexpr auto attribute_table = std::to_array<AttributeInfo>({
    {"AC1", Role::none}, {"C1", Role::none}, {"TG1", Role::none}, {"Z1", Role::none},
    {"XN1", Role::none}, {"PR", Role::none}, {"A1", Role::none}, {"M1", Role::none},
    {"P", Role::parameter}, {"MP", Role::parameter},
    {"MB", Role::block}, {"N", Role::block}, {"W", Role::block},
    {"F", Role::facility}, {"FI", Role::facility}, {"FV", Role::facility}, {"FC", Role::facility},
    {"FR", Role::facility, true}, {"FT", Role::facility, true},
    {"S", Role::storage}, {"R", Role::storage}, {"SA", Role::storage, true}, {"SC", Role::storage},
    {"SE", Role::storage}, {"SF", Role::storage}, {"SM", Role::storage}, {"SR", Role::storage, true},
    {"ST", Role::storage, true}, {"SV", Role::storage},
    {"Q", Role::queue}, {"QA", Role::queue, true}, {"QC", Role::queue}, {"QM", Role::queue},
    {"QT", Role::queue, true}, {"QX", Role::queue, true}, {"QZ", Role::queue},
    {"CH", Role::chain}, {"CA", Role::chain, true}, {"CC", Role::chain}, {"CM", Role::chain},
    {"CT", Role::chain, true},
    {"TB", Role::table, true}, {"TC", Role::table}, {"TD", Role::table, true},
    {"X", Role::savevalue}, {"MX", Role::matrix}, {"LS", Role::logic_switch},
    {"GN", Role::numeric_group}, {"GT", Role::group},
    {"FN", Role::function}, {"V", Role::variable}, {"BV", Role::variable}, {"RN", Role::number},
});

constexpr auto word_names = std::to_array<std::string_view>({
    "E", "NE", "L", "LE", "G", "GE", "MIN", "MAX",
    "U", "NU", "I", "NI", "FV", "FNV", "SE", "SNE", "SF", "SNF", "SV", "SNV", "LS", "LR", "M", "NM",
    "S", "R", "ALL", "BOTH", "PICK", "FN", "P", "SBR", "SIM", "PR", "RE", "CO", "BU", "BUFFER", "FIFO", "LIFO",
    "BACK", "NP", "ON", "OFF", "UNSPECIFIED",
});

constexpr auto role_names = std::to_array<std::string_view>({
    "facility", "storage", "queue", "table", "chain", "group", "numeric group", "switch", "savevalue", "matrix",
    "function", "variable", "parameter", "block", "number", "time", "real", "value", "attribute", "class", "text",
});

constexpr auto math_table = std::to_array<std::string_view>({"ABS", "ATN", "COS", "EXP", "INT", "LOG", "SIN", "SQR", "TAN"});
// clang-format on

static_assert(attribute_table.size() == static_cast<std::size_t>(Attribute::rn) + 1);
static_assert(word_names.size() == static_cast<std::size_t>(Word::none));
static_assert(role_names.size() == static_cast<std::size_t>(Role::none));

/// The enumerator at the name's position; `none` follows the last.
template <class Enum, std::size_t Size>
Enum position_in(const std::array<std::string_view, Size>& names, std::string_view name) {
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

}  // namespace

std::span<const VerbInfo> verbs() { return verb_table; }
std::span<const AttributeInfo> attributes() { return attribute_table; }
std::span<const std::string_view> math_names() { return math_table; }
const AttributeInfo& info(Attribute attribute) {
    return attribute_table[static_cast<std::size_t>(attribute)];
}
std::string_view name_of(Role role) { return role_names[static_cast<std::size_t>(role)]; }

const VerbInfo* find_verb(std::string_view word) {
    const auto* found = std::ranges::find(verb_table, upper(word), &VerbInfo::name);
    return found == verb_table.end() ? nullptr : found;
}

std::optional<Attribute> find_attribute(std::string_view word) {
    const auto* found = std::ranges::find(attribute_table, upper(word), &AttributeInfo::name);
    if (found == attribute_table.end()) return std::nullopt;
    return static_cast<Attribute>(found - attribute_table.begin());
}

Word Slot::keyword(std::string_view field) const {
    if (words == 0) return Word::none;
    const auto word = position_in<Word>(word_names, upper(field));
    return (words >> static_cast<unsigned>(word) & 1) != 0 ? word : Word::none;
}

std::vector<Slot> decode_signature(std::string_view signature) {
    std::vector<Slot> slots;
    while (!signature.empty()) {
        Slot& slot = slots.emplace_back();
        slot.is_optional = skip(signature, "[");
        slot.text = take_while(signature, [](char c) { return is_letter(c) || c == '|'; });
        slot.takes_sign = skip(signature, "+");
        take_while(signature, [](char c) { return c == ']' || c == ' '; });
        for (std::string_view rest = slot.text; !rest.empty(); skip(rest, "|")) {
            const std::string_view choice = take_while(rest, is_letter);
            if (choice.front() >= 'a') {
                slot.role = position_in<Role>(role_names, choice);
            } else {
                slot.words |= std::uint64_t{1}
                              << static_cast<unsigned>(position_in<Word>(word_names, choice));
            }
        }
    }
    return slots;
}

std::string_view transfer_signature(Word mode) {
    switch (mode) {
    case Word::both:
        return "BOTH [block] [block]";
    case Word::all:
        return "ALL [block] [block] [number]";
    case Word::pick:
        return "PICK [block] block";
    case Word::fn:
        return "FN function [value]";
    case Word::p:
        return "P parameter [value]";
    case Word::sbr:
        return "SBR block parameter";
    case Word::sim:
        return "SIM [block] [block]";
    default:
        return "[real] [block] [block]";
    }
}

std::string form_of(const VerbInfo& verb, std::string_view signature) {
    std::string form(verb.name);
    if (!verb.operators.empty()) form += verb.operators.front() == '[' ? " [O]" : " O";
    if (!signature.empty()) form += ' ';
    for (const char c : signature) form += c == ' ' ? ',' : c == '|' ? '/' : c;
    return form;
}

Role state_owner(Word word) {
    if (word < Word::u || word > Word::nm) return Role::none;
    if (word <= Word::fnv) return Role::facility;
    if (word <= Word::snv) return Role::storage;
    return word <= Word::lr ? Role::logic_switch : Role::block;
}

Role defined_role(Verb verb) {
    switch (verb) {
    case Verb::function:
        return Role::function;
    case Verb::matrix:
        return Role::matrix;
    case Verb::storage:
        return Role::storage;
    case Verb::table:
    case Verb::qtable:
        return Role::table;
    case Verb::equ:
        return Role::none;
    default:
        return Role::variable;
    }
}

}  // namespace mseq::gpss
