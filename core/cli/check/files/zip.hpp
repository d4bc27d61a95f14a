// Reads the files of a zip in memory, so that no name in it can reach the disk.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snakescope {

struct ZipEntry {
  std::string name;       // as UTF-8
  std::string_view data;  // within the archive
  std::size_t size = 0;   // once unpacked
  bool isDeflated = false;
};

// Without its folders. None if it is no zip, or a damaged one.
std::optional<std::vector<ZipEntry>> entriesOfZip(std::string_view archive);

// None if it is damaged, encrypted or packed by another method.
std::optional<std::string> unpack(const ZipEntry& entry);

}  // namespace snakescope
