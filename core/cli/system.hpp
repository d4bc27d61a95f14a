// Files and the environment. What cannot be read or written throws a Refusal that says why.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "../text/message.hpp"

namespace snakescope {

namespace fs = std::filesystem;

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool isOpen() const { return number_ >= 0; }

 private:
  int number_;
};

// Both stop after `maxBytes`, so an endless stream is safe.
std::string readFile(const fs::path& path, std::size_t maxBytes);
std::string readStandardInput(std::size_t maxBytes);

void writeFile(const fs::path& path, std::string_view bytes);
void makeFolders(const fs::path& path);

// False also where the answer is unknown, as for a name that is too long.
bool isPresent(const fs::path& path);
bool isRegularFile(const fs::path& path);
bool isFolder(const fs::path& path);

// Empty if the variable is not set.
std::string environmentValue(const char* name);

// Where a shell would find this command, as an absolute path.
std::optional<fs::path> findExecutable(const std::string& name);

// An `errno` in words.
Argument reasonFor(int error);

}  // namespace snakescope
