#include "submissions.hpp"

#include <algorithm>

#include "../../../source/detect.hpp"
#include "../../../source/programs.hpp"
#include "../../decode.hpp"
#include "../../refusal.hpp"
#include "../../strings.hpp"
#include "../../system.hpp"
#include "zip.hpp"

namespace snakescope {
namespace {

using source::FileKind;

constexpr int kMaxSourceMegabytes = 4;
constexpr std::size_t kMaxSourceBytes = kMaxSourceMegabytes << 20;
constexpr int kMaxZipMegabytes = 64;  // of an archive, and of all that is unpacked

bool isHidden(const fs::path& path) {
  return std::any_of(path.begin(), path.end(), [](const fs::path& part) {
    return part.native().starts_with('.') || part == "node_modules" || part == "__MACOSX";
  });
}

bool mayHoldPrograms(const std::string& name) {
  const FileKind kind = source::kindOfFile(name);
  return kind != FileKind::Unknown && !source::languageOfFile(name).isOther;
}

class Gatherer {
 public:
  Submissions found;

  void addPath(const std::string& path) {
    const std::size_t before = found.programs.size();
    if (isFolder(path)) {
      addFolder(path);
    } else if (source::kindOfFile(path) == FileKind::Archive) {
      if (!addZip(path, readFile(path, kMaxZipMegabytes << 20))) {
        throw Refusal({"cli.check.bad-zip", {path, kMaxZipMegabytes}});
      }
    } else {
      return addFile(path, true);
    }
    found.isGroup = true;
    if (found.programs.size() == before) throw Refusal({"cli.check.no-sources", {path}});
  }

 private:
  // One level of subfolders serves a group with a folder for each member. Every source found will
  // be run, so the search goes no deeper.
  void addFolder(const std::string& folder) {
    std::vector<std::string> files;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
      const bool isSkipped = isHidden(entry->path().filename());
      if (isSkipped || entry.depth() > 0) entry.disable_recursion_pending();
      if (!isSkipped && isRegularFile(*entry) && mayHoldPrograms(entry->path())) {
        files.push_back(entry->path());
      } else if (isSkipped || entry.depth() > 0 || !entry->is_directory() || entry->is_symlink()) {
        found.leftOut.push_back(entry->path());
      }
    }
    if (error) throw Refusal({"cli.cannot-read", {folder, reasonFor(error.value())}});
    std::sort(files.begin(), files.end());
    for (const std::string& file : files) addFile(file, false);
  }

  void addFile(const std::string& path, bool isChosen) {
    try {
      if (source::kindOfFile(path) != FileKind::Archive) {
        addText(path, readSourceText(path), isChosen);
      } else if (!addZip(path, readFile(path, kMaxZipMegabytes << 20))) {
        found.leftOut.push_back(path);
      }
    } catch (const Refusal&) {
      // Its own check will tell why.
      if (isChosen || source::kindOfFile(path) == FileKind::Source) {
        found.programs.push_back({path});
      } else {
        found.leftOut.push_back(path);
      }
    }
  }

  // A course's zip often holds a zip for each student, but none deeper.
  bool addZip(const std::string& path, std::string_view archive, bool isInner = false) {
    std::optional<std::vector<ZipEntry>> entries = entriesOfZip(archive);
    if (!entries) return false;
    std::sort(entries->begin(), entries->end(), [](auto& a, auto& b) { return a.name < b.name; });
    for (const ZipEntry& entry : *entries) {
      const std::string name = path + '/' + entry.name;
      const bool isWanted = !isHidden(entry.name) && mayHoldPrograms(name) &&
                            entry.size <= std::min(kMaxSourceBytes, room_);
      const std::optional<std::string> bytes = isWanted ? unpack(entry) : std::nullopt;
      if (isWanted) room_ -= entry.size;
      if (bytes && source::kindOfFile(name) != FileKind::Archive) {
        addText(name, decodeText(*bytes), false);
      } else if (!bytes || isInner || !addZip(name, *bytes, true)) {
        found.leftOut.push_back(name);
      }
    }
    return true;
  }

  void addText(const std::string& path, const std::string& text, bool isChosen) {
    const auto [programs, isTakenOut, hadOddSpaces] = source::extractPrograms(text);
    const bool isSource = source::kindOfFile(path) == FileKind::Source;
    if (!isChosen && !isSource && !source::looksComplete(programs.front().source)) {
      return found.leftOut.push_back(path);
    }
    const auto language = source::languageOfFile(path).language;
    if (!isTakenOut) return found.programs.push_back({path, text, language});
    for (const source::Excerpt& program : programs) {
      const std::string number = '#' + std::to_string(&program - programs.data() + 1);
      // Blank lines keep the line numbers those of the file.
      const std::string blanks(static_cast<std::size_t>(program.firstLine - 1), '\n');
      found.programs.push_back(
          {programs.size() > 1 ? path + number : path, blanks + program.source, language});
    }
  }

  std::size_t room_ = kMaxZipMegabytes << 20;
};

}  // namespace

Submissions submissionsIn(const std::vector<std::string>& paths) {
  Gatherer gatherer;
  for (const std::string& path : paths) gatherer.addPath(path);
  Submissions& found = gatherer.found;
  found.isGroup = found.isGroup || found.programs.size() > 1;
  std::sort(found.leftOut.begin(), found.leftOut.end());
  return std::move(found);
}

std::string readSourceText(const std::string& path) {
  const std::string bytes = readFile(path, kMaxSourceBytes + 1);
  if (bytes.size() > kMaxSourceBytes) {
    throw Refusal({"cli.check.source-too-long", {path, kMaxSourceMegabytes}});
  }
  return decodeText(bytes);
}

}  // namespace snakescope
