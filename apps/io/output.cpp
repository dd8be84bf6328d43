#include "apps/io/output.hpp"

#include <utility>

#include "apps/io/destination.hpp"

namespace mseq::io {

Output::Output(const std::string& path) : destination_(std::make_unique<Destination>(path)) {}

Output::Output(std::string* memory) : destination_(std::make_unique<Destination>(memory)) {}

Output::~Output() = default;

void Output::write_large(std::string_view bytes) {
    flush();
    if (bytes.size() >= capacity / 2) {
        destination_->write(bytes);
    } else {
        used_ = bytes.copy(buffer_->bytes, bytes.size());
    }
}

void Output::flush() { destination_->write({buffer_->bytes, std::exchange(used_, 0)}); }

void Output::commit_with(const std::string& path, std::string_view content) {
    Destination& companion = *companions_.emplace_back(std::make_unique<Destination>(path));
    companion.write(content);
    companion.close();
}

void Output::commit() {
    flush();
    destination_->close();
    for (const auto& companion : companions_) companion->commit();
    destination_->commit();
}

const std::string& Output::file() const { return destination_->file(); }

bool Output::shares_file_with(const Output& other) const {
    return !file().empty() && !other.file().empty() &&
           destination_->full_path() == other.destination_->full_path();
}

bool Output::is_terminal() const { return destination_->is_terminal(); }

}  // namespace mseq::io
