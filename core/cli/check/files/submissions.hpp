// The programs in the paths that the user gave: sources, posts, notebooks, folders and zips.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../../../source/language.hpp"

namespace snakescope {

struct Submission {
  std::string path;                 // to show: "all.zip/a.py", or "post.md#2" for one of several
  std::optional<std::string> text;  // as UTF-8; none if the file is still to be read
  std::optional<source::Language> language;  // none if the text must tell
};

struct Submissions {
  std::vector<Submission> programs;
  std::vector<std::string> leftOut;  // of a folder or a zip
  bool isGroup = false;              // whether a table is wanted, even for one program
};

// Throws a Refusal for a folder or a zip that cannot be read or holds no program.
Submissions submissionsIn(const std::vector<std::string>& paths);

// As UTF-8. Throws a Refusal if the file cannot be read or is too long.
std::string readSourceText(const std::string& path);

}  // namespace snakescope
