#include "narration.hpp"

namespace snakescope {
namespace {

Term termFor(std::string_view prefix, Heading heading) {
  return {std::string(prefix).append(nameOf(heading))};
}

}  // namespace

Term termFor(Heading heading) { return termFor("heading.", heading); }

Message narrate(const Ending& ending) {
  if (ending.kind == EndKind::Wall) {
    return {"end.wall", {ending.second, ending.cell, termFor("wall.", ending.heading)}};
  }
  if (ending.kind == EndKind::Done) return {"end.done", {ending.second, ending.cell}};
  // No true game ends so, but a program whose head stays where it is may.
  if (ending.segment == 1) return {"end.head", {ending.second, ending.cell}};
  return {ending.isTail ? "end.tail" : "end.body", {ending.second, ending.cell, ending.segment}};
}

Message narrate(const Moment& moment) {
  if (moment.ending) return narrate(*moment.ending);
  std::string code = moment.ate ? "second.ate" : "second.moved";
  if (moment.turnedFrom) code += "-turned";
  if (moment.ate && moment.vacated) code = "second.ate-only";  // as a mistaken program may
  return {moment.second == 0 ? "second.start" : code,
          {moment.second, moment.head, termFor(moment.heading), moment.length,
           termFor(moment.turnedFrom.value_or(moment.heading))}};
}

Message narrate(const PhaseStep& step) {
  const Frame& frame = step.frame;
  const Term heading = termFor(frame.heading);
  switch (step.phase) {
    case Phase::Advance: return {"step.advance", {frame.second, frame.head, heading, step.target}};
    case Phase::Collide:
      return frame.ending ? narrate(*frame.ending) : Message{"step.safe", {step.target}};
    case Phase::Eat: return {frame.ate ? "step.ate" : "step.entered", {step.target}};
    case Phase::Tail:
      if (frame.vacated) return {"step.tail-leaves", {*frame.vacated}};
      return {step.isAppleAhead ? "step.tail-stays" : "step.tail-held",
              {frame.body.front().back(), step.target}};
    case Phase::Turn:
      return {frame.turnedFrom ? "step.turned" : "step.no-turn",
              {frame.head, termFor(frame.turnedFrom.value_or(frame.heading)), heading}};
  }
  return {};
}

}  // namespace snakescope
