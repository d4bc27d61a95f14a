#include "scratch.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdlib>

#include "../../refusal.hpp"
#include "../../strings.hpp"

namespace snakescope {
namespace {

// Fixtures are dated back to this, so that any write to one shows.
fs::file_time_type untouchedTime() {
  static const fs::file_time_type time =
      std::chrono::floor<std::chrono::hours>(fs::file_time_type::clock::now()) -
      std::chrono::hours(1);
  return time;
}

fs::perms permissionsOf(const Fixture& fixture) {
  return fixture.isExecutable ? fs::perms::owner_all
                              : fs::perms::owner_read | fs::perms::owner_write;
}

// Lists a folder even if a program has locked it.
std::vector<fs::directory_entry> entriesOf(const fs::path& folder) {
  std::error_code error;
  fs::directory_iterator entry(folder, error);
  if (error || access(folder.c_str(), W_OK | X_OK) != 0) {
    fs::permissions(folder, fs::perms::owner_all, error);
    entry = fs::directory_iterator(folder, error);
  }
  std::vector<fs::directory_entry> entries;
  for (; !error && entry != fs::directory_iterator(); entry.increment(error)) {
    entries.push_back(*entry);
  }
  return entries;
}

bool isRealFolder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(fs::symlink_status(path, ignored));
}

// Never follows a symbolic link.
void removeTree(const fs::path& path) {
  if (isRealFolder(path)) {
    for (const fs::directory_entry& entry : entriesOf(path)) removeTree(entry.path());
  }
  std::error_code ignored;
  fs::remove(path, ignored);
}

std::size_t depthFor(const Program& program) {
  std::size_t depth = 3;  // for names that the program puts together as it runs
  for (const FileName& name : program.fileNames) {
    const fs::path path = name.path;
    depth = std::max(depth, static_cast<std::size_t>(std::count(path.begin(), path.end(), "..")));
  }
  return std::min<std::size_t>(depth, 16);
}

}  // namespace

Scratch::Scratch() {
  const std::string chosen = environmentValue("TMPDIR");
  const fs::path parent = chosen.empty() ? "/tmp" : chosen;
  std::string pattern = parent / "snakescope-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    const int error = errno;
    throw Refusal({"cli.cannot-write", {parent.string(), reasonFor(error)}});
  }
  path_ = fs::canonical(pattern);
}

Scratch::~Scratch() { removeTree(path_); }

Workspace::Workspace(fs::path root, const Program& program)
    : root_(std::move(root)), folder_(root_) {
  for (std::size_t level = depthFor(program); level > 0; --level) folder_ /= "work";
  const auto keepFoldersDownTo = [this](fs::path path) {
    for (; path != root_; path = path.parent_path()) keptFolders_.insert(path);
  };
  keepFoldersDownTo(folder_);
  for (const Fixture& fixture : program.fixtures) {
    const std::optional<fs::path> path = resolve(fixture.name);
    if (!path) continue;
    fixtures_.push_back({&fixture, *path});
    keepFoldersDownTo(path->parent_path());
  }
  // Now, while no thread forks: a child that holds a fixture open makes it fail to execute.
  restoreFixtures();
}

fs::path Workspace::prepare(const std::string& input, const std::vector<FileName>& names) {
  for (Placed& placed : fixtures_) placed.isIntact = false;
  if (!isRealFolder(root_)) removeTree(root_);
  clear(root_);
  restoreFixtures();
  for (const FileName& name : names) {
    const std::optional<fs::path> path = resolve(name.path);
    if (!path || isPresent(*path)) continue;
    try {
      makeFolders(path->parent_path());
      writeFile(*path, input);
    } catch (const Refusal&) {
      continue;  // the names are guesses, and not every string can name a file
    }
  }
  fs::path standardInput = root_ / ".stdin";
  writeFile(standardInput, input);
  return standardInput;
}

void Workspace::clear(const fs::path& folder) {
  for (const fs::directory_entry& entry : entriesOf(folder)) {
    const fs::path& path = entry.path();
    const auto placed = std::find_if(fixtures_.begin(), fixtures_.end(),
                                     [&](const Placed& each) { return each.path == path; });
    std::error_code ignored;
    if (keptFolders_.contains(path) && isRealFolder(path)) {
      clear(path);
    } else if (placed != fixtures_.end() && fs::last_write_time(path, ignored) == untouchedTime() &&
               fs::symlink_status(path, ignored).permissions() == permissionsOf(*placed->fixture)) {
      placed->isIntact = true;
    } else {
      removeTree(path);
    }
  }
}

void Workspace::restoreFixtures() {
  makeFolders(folder_);
  for (const Placed& placed : fixtures_) {
    if (placed.isIntact) continue;
    makeFolders(placed.path.parent_path());
    writeFile(placed.path, placed.fixture->content);
    fs::permissions(placed.path, permissionsOf(*placed.fixture));
    fs::last_write_time(placed.path, untouchedTime());
  }
}

std::optional<fs::path> Workspace::resolve(const std::string& name) const {
  fs::path path = (folder_ / name).lexically_normal();
  if (!path.native().starts_with(root_.native() + '/') || !path.has_filename()) return std::nullopt;
  return path;
}

std::string Workspace::withRelativePaths(std::string text) const {
  if (!contains(text, root_.native())) return text;
  for (const Placed& placed : fixtures_) {
    const std::string& shownAs = placed.fixture->shownAs;
    if (!shownAs.empty()) text = replaced(text, placed.path.native(), shownAs);
  }
  std::string up;
  for (fs::path folder = folder_; folder != root_.parent_path(); folder = folder.parent_path()) {
    text = replaced(text, (folder / "").native(), up);
    text = replaced(text, folder.native(), (fs::path(up) / ".").native());
    up += "../";
  }
  return text;
}

}  // namespace snakescope
