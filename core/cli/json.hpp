// Everything that needs the JSON library, whose header is slow to compile.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "../judge/mistakes/diagnosis.hpp"

namespace snakescope {

class Catalogue;
struct Examination;

// One file of core/words/.
std::map<std::string, std::string> parseSentences(std::string_view json);

// `links` has one entry for each suspect.
std::string whyJson(const Clue& clue, const Diagnosis& diagnosis,
                    const std::vector<std::string>& links);

std::string checkJson(const Examination& examination, const std::string& link, Catalogue& words);

}  // namespace snakescope
