// Everything that needs the JSON library, whose header is slow to compile.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "../judge/mistakes/diagnosis.hpp"

namespace snakescope {

class Catalogue;
struct Findings;

// One file of core/words/.
std::map<std::string, std::string> parseSentences(std::string_view json);

// `links` has one entry for each suspect.
std::string whyJson(int expected, int got, const std::vector<Suspect>& suspects,
                    const std::vector<std::string>& links);

std::string checkJson(const Findings& findings, const std::string& link, Catalogue& words);

}  // namespace snakescope
