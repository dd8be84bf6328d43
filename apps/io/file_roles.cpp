#include "apps/io/file_roles.hpp"

#include <fmt/core.h>

#include <map>
#include <mseq/error.hpp>
#include <mutex>
#include <set>
#include <utility>

namespace mseq::io {

void claim_file(const struct stat& file, FileRole role, const std::string& name) {
    static std::mutex mutex;
    static std::map<std::pair<dev_t, ino_t>, std::set<FileRole>> roles;
    const std::scoped_lock lock(mutex);
    std::set<FileRole>& claimed = roles[{file.st_dev, file.st_ino}];
    claimed.insert(role);
    if (claimed.size() > 1) {
        throw InputError(fmt::format("{} is an input, so the result must go to another file", name));
    }
}

}  // namespace mseq::io
