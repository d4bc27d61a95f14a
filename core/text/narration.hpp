// One sentence for what happened.
#pragma once

#include "../game/frame.hpp"
#include "../game/phases.hpp"
#include "message.hpp"

namespace snakescope {

Term termFor(Heading heading);

Message narrate(const Ending& ending);
Message narrate(const Moment& moment);
Message narrate(const PhaseStep& step);

}  // namespace snakescope
