// Likely causes of a crash, from what the inputs that crash have in common.
#pragma once

#include <string_view>
#include <vector>

#include "../text/message.hpp"
#include "reply.hpp"

namespace snakescope {

std::vector<Message> crashHints(const Problem& smallest, std::string_view errorOutput,
                                const std::vector<Trial>& trials);

}  // namespace snakescope
