// A user's desk: an empty folder, and the snakescope program run in it as from a shell.
#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "cli/check/files/scratch.hpp"
#include "cli/strings.hpp"

#define SKIP_WITHOUT(tool) \
  if (!findExecutable(tool)) GTEST_SKIP() << (tool) << " is not installed"

#define EXPECT_HAS(text, part) EXPECT_PRED2(contains, text, part)

namespace snakescope {

inline constexpr const char* kFirstSample = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";
inline constexpr const char* kFirstSampleLink = "#v=1&n=6&a=3.4-2.5-5.3&m=3D15L17D";
inline constexpr const char* kThirdSample =
    "10\n5\n1 5\n1 3\n1 2\n1 6\n1 7\n4\n8 D\n10 D\n11 D\n13 L\n";

using Arguments = std::vector<std::string>;
using Edits = std::vector<std::pair<std::string, std::string>>;

struct Result {
  int status = 0;  // as a shell gives it: 128 + the signal
  std::string out;
  std::string err;

  // The value at a JSON pointer into `out`: a string as it is, anything else as JSON.
  [[nodiscard]] std::string at(const std::string& pointer) const;
  // The codes of check's warnings, with spaces between.
  [[nodiscard]] std::string warnings() const;
};

// A file of programs/, edited. Throws if an edit does not apply.
std::string sampleProgram(const std::string& name, const Edits& edits = {});

class Desk : public testing::Test {
 protected:
  Desk();

  void write(const std::string& name, const std::string& content) const;
  void writeScript(const std::string& name, const std::string& shellCode) const;
  [[nodiscard]] std::string read(const std::string& name) const;

  [[nodiscard]] pid_t start(const Arguments& arguments, const std::string& input = "") const;
  [[nodiscard]] Result finish(pid_t child) const;
  [[nodiscard]] Result run(const Arguments& arguments, const std::string& input = "") const;

  // Writes the source and checks it, with --json. Fails the test if anything is left behind.
  [[nodiscard]] Result check(const std::string& name, const std::string& source,
                             Arguments options = {"--cases", "6"}) const;
  [[nodiscard]] Result checkCommand(const Arguments& command,
                                    Arguments options = {"--cases", "6"}) const;

  Scratch scratch;
  fs::path folder = scratch.path() / "my work";
  fs::path temporary = scratch.path() / "tmp";
  fs::path program = SNAKESCOPE_PROGRAM;
  Environment environment;
};

}  // namespace snakescope
