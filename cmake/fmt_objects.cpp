// fmt's compiled part, built from its own header; see quick_start.cmake. Whatever is missing here, the linker
// still takes from the shared library.
#include <fmt/format-inl.h>

namespace fmt::detail {

template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);

}  // namespace fmt::detail
