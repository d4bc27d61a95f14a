#include "zip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "../../decode.hpp"
#include "../../strings.hpp"

namespace snakescope {

// The offsets are those of PKWARE's APPNOTE.TXT, section 4.3.
std::optional<std::vector<ZipEntry>> entriesOfZip(std::string_view archive) {
  const auto bytesAt = [&](std::size_t at, std::size_t count) {
    return archive.substr(std::min(at, archive.size()), count);
  };
  const auto numberAt = [&](std::size_t at, std::size_t width) {
    std::size_t number = 0;
    const std::string_view bytes = bytesAt(at, width);
    for (std::size_t place = bytes.size(); place-- > 0;) {
      number = number << 8 | static_cast<unsigned char>(bytes[place]);
    }
    return number;
  };
  const std::size_t end = archive.rfind("PK\5\6");
  if (end == std::string_view::npos) return std::nullopt;
  std::vector<ZipEntry> entries;
  std::size_t at = numberAt(end + 16, 4);
  for (std::size_t count = numberAt(end + 10, 2); count > 0; --count) {
    if (bytesAt(at, 4) != "PK\1\2") return std::nullopt;
    const std::string name = decodeText(std::string(bytesAt(at + 46, numberAt(at + 28, 2))));
    const std::size_t header = numberAt(at + 42, 4);
    const std::size_t data = header + 30 + numberAt(header + 26, 2) + numberAt(header + 28, 2);
    if (!name.ends_with('/')) {
      entries.push_back({replaced(name, "\\", "/"), bytesAt(data, numberAt(at + 20, 4)),
                         numberAt(at + 24, 4), numberAt(at + 10, 2) == Z_DEFLATED});
    }
    at += 46 + numberAt(at + 28, 2) + numberAt(at + 30, 2) + numberAt(at + 32, 2);
  }
  return entries;
}

std::optional<std::string> unpack(const ZipEntry& entry) {
  if (!entry.isDeflated) {
    return entry.data.size() == entry.size ? std::optional<std::string>(entry.data) : std::nullopt;
  }
  std::string bytes(entry.size, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(entry.data.data());
  stream.avail_in = static_cast<uInt>(entry.data.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  const bool isWhole = inflateInit2(&stream, -MAX_WBITS) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return isWhole ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace snakescope
