// The temporary folder in which programs are built and run.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "../program.hpp"

namespace snakescope {

// A private folder, removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// One worker's part of the scratch folder. Its working folder lies deep enough for "../" paths.
class Workspace {
 public:
  Workspace(fs::path root, const Program& program);

  [[nodiscard]] const fs::path& root() const { return root_; }
  [[nodiscard]] const fs::path& folder() const { return folder_; }

  // Removes all traces of the last run, and writes the input under each of the names that lies
  // inside the workspace. Returns the file for standard input.
  fs::path prepare(const std::string& input, const std::vector<FileName>& names);

  // Where a name leads from the working folder; empty if that is outside the workspace.
  [[nodiscard]] std::optional<fs::path> resolve(const std::string& name) const;

  // The text with the workspace's paths made relative to the working folder.
  [[nodiscard]] std::string withRelativePaths(std::string text) const;

 private:
  struct Placed {
    const Fixture* fixture;
    fs::path path;
    bool isIntact = false;
  };

  void clear(const fs::path& folder);
  void restoreFixtures();

  fs::path root_;
  fs::path folder_;
  std::set<fs::path> keptFolders_;
  std::vector<Placed> fixtures_;
};

}  // namespace snakescope
