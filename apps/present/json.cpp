// The only file that includes nlohmann-json, which encodes the strings and the real numbers.
#include "apps/present/json.hpp"

#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "apps/io/output.hpp"

namespace mseq::present {
namespace {

bool needs_no_escape(std::string_view text) {
    bool plain = true;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        plain &= byte >= 0x20 && byte < 0x80 && byte != '"' && byte != '\\';
    }
    return plain;
}

void append_string(std::string& encoded, std::string_view text) {
    if (needs_no_escape(text)) {
        encoded.append(1, '"').append(text).append(1, '"');
    } else {
        encoded += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

}  // namespace

Json::Json(std::nullptr_t) : encoded_("null") {}
Json::Json(std::string_view text) { append_string(encoded_, text); }
Json::Json(const std::string& text) : Json(std::string_view(text)) {}
Json::Json(const char* text) : Json(std::string_view(text)) {}
Json::Json(double number) : encoded_(nlohmann::json(number).dump()) {}

Json Json::object(std::initializer_list<JsonMember> members) {
    Json result;
    result.encoded_ = "{}";
    for (const JsonMember& member : members) result.add(member.key, member.value);
    return result;
}

Json Json::array() {
    Json result;
    result.encoded_ = "[]";
    return result;
}

void Json::reopen() {
    encoded_.pop_back();
    if (encoded_.size() > 1) encoded_ += ", ";
}

Json& Json::add(std::string_view key, const Json& value) {
    reopen();
    append_string(encoded_, key);
    encoded_.append(": ").append(value.encoded_).append(1, '}');
    return *this;
}

Json& Json::push(const Json& value) {
    reopen();
    encoded_.append(value.encoded_).append(1, ']');
    return *this;
}

void write(const Json& value, io::Output& output) {
    output.write(value.encoded());
    output.put('\n');
}

JsonStream::JsonStream(Json head, std::string_view key, io::Output& output) : output_(output) {
    const std::string_view whole = head.add(key, Json::array()).encoded();
    output_.write(whole.substr(0, whole.size() - 2));
}

void JsonStream::separate() {
    if (!std::exchange(first_, false)) output_.write(", ");
}

void JsonStream::push(const Json& element) {
    separate();
    output_.write(element.encoded());
}

template <typename Number>
void JsonStream::push_number(Number element) {
    constexpr std::size_t longest = 32;
    separate();
    char* start = output_.reserve(longest);
    output_.advance(static_cast<std::size_t>(std::to_chars(start, start + longest, element).ptr - start));
}

void JsonStream::push_integer(std::int64_t element) { push_number(element); }

void JsonStream::push_real(double element) { std::isfinite(element) ? push_number(element) : push(nullptr); }

void JsonStream::push_text(std::string_view element) {
    if (!needs_no_escape(element)) {
        push(element);
        return;
    }
    separate();
    output_.put('"');
    output_.write(element);
    output_.put('"');
}

void JsonStream::finish() { output_.write("]}\n"); }

}  // namespace mseq::present
