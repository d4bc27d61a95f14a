// What C and C++ programs keep from Visual Studio or from older compilers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "toolchain.hpp"

namespace snakescope {

// Writes stand-ins for Visual Studio's headers and for scanf_s into `folder`, and returns the
// compiler options that make the source use them.
std::vector<std::string> writeStandIns(const Source& source, const fs::path& folder);

// Advice to rename, if the compiler says that a name of the program's is taken by a system header.
std::optional<Message> nameClashIn(std::string_view compilerOutput);

}  // namespace snakescope
