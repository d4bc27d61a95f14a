#include "narration.hpp"

namespace snakescope {
namespace {

Term termFor(std::string_view prefix, Heading heading) {
  return {std::string(prefix).append(nameOf(heading))};
}

}  // namespace

Message narrate(const Ending& ending) {
  if (ending.kind == EndKind::Wall) {
    return {"end.wall", {ending.second, ending.cell, termFor("wall.", ending.heading)}};
  }
  if (ending.kind == EndKind::Done) return {"end.done", {ending.second, ending.cell}};
  return {ending.isTail ? "end.tail" : "end.body", {ending.second, ending.cell, ending.segment}};
}

Message narrate(const Moment& moment) {
  if (moment.ending) return narrate(*moment.ending);
  const char* code = moment.ate ? "second.ate" : "second.moved";
  return {moment.second == 0 ? "second.start" : code,
          {moment.second, moment.head, termFor("heading.", moment.heading), moment.length}};
}

Message narrate(const PhaseStep& step) {
  const Frame& frame = step.frame;
  const Term heading = termFor("heading.", frame.heading);
  switch (step.phase) {
    case Phase::Advance: return {"step.advance", {frame.second, frame.head, heading, step.target}};
    case Phase::Collide:
      return frame.ending ? narrate(*frame.ending) : Message{"step.safe", {step.target}};
    case Phase::Eat: return {frame.ate ? "step.ate" : "step.entered", {step.target}};
    case Phase::Tail:
      return frame.vacated ? Message{"step.tail-leaves", {*frame.vacated}}
                           : Message{"step.tail-stays", {frame.body.front().back(), step.target}};
    case Phase::Turn:
      return {frame.heading == step.headingBefore ? "step.no-turn" : "step.turned",
              {frame.head, termFor("heading.", step.headingBefore), heading}};
  }
  return {};
}

}  // namespace snakescope
