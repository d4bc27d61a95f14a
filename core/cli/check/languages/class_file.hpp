// Just enough of Java's class file format to tell whether a class can be started.
#pragma once

#include <string_view>

namespace snakescope {

// Whether it has a method `main(String[])`, or the `main()` that newer runtimes accept.
bool declaresMain(std::string_view classFile);

}  // namespace snakescope
