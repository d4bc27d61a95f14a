// From a file's bytes to the UTF-8 that the core takes.
#pragma once

#include <string>
#include <string_view>

namespace snakescope {

bool isUtf16(std::string_view bytes);

// Takes UTF-8, UTF-16 with a byte order mark, or CP949. Drops the mark; damage becomes U+FFFD.
std::string decodeText(std::string_view bytes);

// The reverse, for a later version of a UTF-8 or CP949 file that held `bytes`.
std::string encodeLike(std::string_view bytes, const std::string& text);

}  // namespace snakescope
