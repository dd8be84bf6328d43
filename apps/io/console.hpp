// Standard error, which carries everything but results.
#pragma once

#include <string_view>

namespace mseq::io {

/// Writes `line` and a line end to standard error.
void note(std::string_view line);

/// Shows a line that the next one replaces, such as a progress bar. For use only on a terminal.
void show_status(std::string_view line);
void clear_status();
[[nodiscard]] bool status_is_shown();

[[nodiscard]] bool errors_go_to_terminal();

}  // namespace mseq::io
