// The words of core/words/, read from the source tree.
#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <string>

namespace snakescope::test {

using Catalogue = std::map<std::string, std::string>;

inline std::filesystem::path coreFolder() {
  return std::filesystem::path(__FILE__).parent_path() / "../../../core";
}

// The formatter keeps one `"code": "sentence"` on each line.
inline Catalogue catalogueOf(const std::string& language, const std::string& topic) {
  Catalogue words;
  std::ifstream file(coreFolder() / "words" / language / (topic + ".json"));
  for (std::string line; std::getline(file, line);) {
    const std::size_t open = line.find('"');
    const std::size_t close = line.find("\": ");
    if (close == std::string::npos) continue;
    words[line.substr(open + 1, close - open - 1)] = line.substr(close + 3);
  }
  return words;
}

}  // namespace snakescope::test
