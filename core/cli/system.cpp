#include "system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#include "refusal.hpp"
#include "strings.hpp"

namespace snakescope {
namespace {

[[noreturn]] void refuse(const char* code, const fs::path& path, int error) {
  throw Refusal({code, {path.string(), reasonFor(error)}});
}

std::string readUpTo(int descriptor, const fs::path& name, std::size_t maxBytes) {
  std::string bytes;
  std::array<char, 16384> buffer;
  while (bytes.size() < maxBytes) {
    const ssize_t count =
        read(descriptor, buffer.data(), std::min(buffer.size(), maxBytes - bytes.size()));
    if (count == 0) break;
    if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
    if (count < 0 && errno != EINTR) refuse("cli.cannot-read", name, errno);
  }
  return bytes;
}

bool isExecutable(const fs::path& path) {
  return isRegularFile(path) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

Descriptor::~Descriptor() {
  if (isOpen()) close(number_);
}

std::string readFile(const fs::path& path, std::size_t maxBytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.isOpen()) refuse("cli.cannot-read", path, errno);
  return readUpTo(file.number(), path, maxBytes);
}

std::string readStandardInput(std::size_t maxBytes) {
  return readUpTo(STDIN_FILENO, "<stdin>", maxBytes);
}

void writeFile(const fs::path& path, std::string_view bytes) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file.isOpen()) refuse("cli.cannot-write", path, errno);
  while (!bytes.empty()) {
    const ssize_t count = write(file.number(), bytes.data(), bytes.size());
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    if (count < 0 && errno != EINTR) refuse("cli.cannot-write", path, errno);
  }
}

void makeFolders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) refuse("cli.cannot-write", path, error.value());
}

bool isPresent(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool isFolder(const fs::path& path) {
  std::error_code unknown;
  return fs::is_directory(path, unknown);
}

bool isRegularFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::string environmentValue(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::optional<fs::path> findExecutable(const std::string& name) {
  const std::vector<std::string> folders =
      contains(name, "/") ? std::vector<std::string>{""} : splitAt(environmentValue("PATH"), ":");
  for (const std::string& folder : folders) {
    const fs::path candidate = fs::path(folder) / name;
    if (isExecutable(candidate)) return fs::absolute(candidate);
  }
  return std::nullopt;
}

Argument reasonFor(int error) {
  switch (error) {
    case ENOENT: return Term{"cli.reason.missing"};
    case EACCES: return Term{"cli.reason.forbidden"};
    case EISDIR: return Term{"cli.reason.folder"};
    case ENOTDIR: return Term{"cli.reason.not-folder"};
    case ENOSPC: return Term{"cli.reason.full"};
    default: return std::generic_category().message(error);
  }
}

}  // namespace snakescope
