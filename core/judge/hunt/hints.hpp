// Likely causes of a failure that has no name, from what the failing inputs have in common.
#pragma once

#include <string_view>
#include <vector>

#include "../../text/message.hpp"
#include "output.hpp"

namespace snakescope {

std::vector<Message> crashHints(const Problem& smallest, std::string_view errorOutput,
                                const std::vector<Trial>& trials);

std::vector<Message> wrongAnswerHints(const Problem& smallest, const std::vector<Trial>& trials);

}  // namespace snakescope
