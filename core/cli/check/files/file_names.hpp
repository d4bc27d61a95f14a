// Guesses which files a program opens. Guessing too many is harmless: file_habits.hpp tries them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "../program.hpp"

namespace snakescope {

// The string literals that look like file names.
std::vector<FileName> fileNamesInSource(std::string_view source);

// The names of data files among the strings of a compiled program.
std::vector<FileName> fileNamesInBinary(std::string_view bytes);

// The files that an error output says are missing.
std::vector<FileName> missingFilesIn(std::string_view errorOutput);

// Makes "/home/me/input.txt" into "./home/me/input.txt", so that it stays in the scratch folder.
std::string withoutAbsolutePaths(std::string_view source);

// Whether the name ends as test data does: ".txt", ".in" and the like.
bool isDataFileName(std::string_view name);

// Adds those that are new, up to a bound. Returns whether there were any.
bool addFileNames(std::vector<FileName>& names, const std::vector<FileName>& more);

}  // namespace snakescope
