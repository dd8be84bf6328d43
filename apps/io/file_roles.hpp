// Keeps a command from replacing a file that it reads, under whatever name or link.
#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <string>

namespace mseq::io {

enum class FileRole : std::uint8_t { read, replaced };

/// Throws InputError if the file already has the other role in this process.
void claim_file(const struct stat& file, FileRole role, const std::string& name);

}  // namespace mseq::io
