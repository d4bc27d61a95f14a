#include "decode.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include "../text/utf8.hpp"
#include "refusal.hpp"

namespace snakescope {
namespace {

struct Conversion {
  std::string text;
  bool isExact = true;
};

Conversion convert(std::string_view bytes, const char* encoding, std::size_t unitBytes,
                   const char* target = "UTF-8") {
  iconv_t handle = iconv_open(target, encoding);
  if (reinterpret_cast<std::intptr_t>(handle) == -1) {
    throw Refusal({"cli.no-decoder", {std::string(encoding)}});
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> owner(handle,
                                                                                iconv_close);

  Conversion result;
  std::array<char, 4096> buffer;
  while (!bytes.empty()) {
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it
    char* out = buffer.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = buffer.size();
    const bool isDamaged =
        iconv(handle, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) &&
        errno != E2BIG;
    result.text.append(buffer.data(), out);
    bytes.remove_prefix(bytes.size() - inLeft);
    if (isDamaged) {
      // One mark for a run of damage, as in the page: decoders differ in how they count it.
      if (!result.text.ends_with("\uFFFD")) result.text += "\uFFFD";
      result.isExact = false;
      bytes.remove_prefix(std::min(unitBytes, bytes.size()));
    }
  }
  return result;
}

}  // namespace

bool isUtf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string decodeText(std::string_view bytes) {
  if (isUtf16(bytes)) {
    return convert(bytes.substr(2), bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE", 2).text;
  }
  const bool isMarked = bytes.starts_with("\xEF\xBB\xBF");
  if (isMarked) bytes.remove_prefix(3);
  if (isValidUtf8(bytes)) return std::string(bytes);
  if (!isMarked) {
    Conversion korean = convert(bytes, "CP949", 1);
    if (korean.isExact) return std::move(korean.text);
  }
  return convert(bytes, "UTF-8", 1).text;
}

std::string encodeLike(std::string_view bytes, const std::string& text) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return "\xEF\xBB\xBF" + text;
  return isValidUtf8(bytes) || isUtf16(bytes) ? text : convert(text, "UTF-8", 1, "CP949").text;
}

}  // namespace snakescope
