#include "json.hpp"

#include <nlohmann/json.hpp>

#include "../game/rules.hpp"
#include "../judge/cases/generate.hpp"
#include "../judge/mistakes/simulator.hpp"
#include "../repair/diff.hpp"
#include "../text/writer.hpp"
#include "catalogue.hpp"
#include "check/examination.hpp"

namespace snakescope {
namespace {

using Json = nlohmann::ordered_json;

// A program's output need not be valid UTF-8.
std::string oneLine(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json toJson(const Message& message, Catalogue& words) {
  return {{"code", message.code}, {"message", words.say(message)}};
}

Json toJson(const Warning& warning, Catalogue& words) {
  Json json{{"code", warning.code()}, {"message", words.say(warning.message)}};
  if (warning.line) json["line"] = *warning.line;
  if (warning.input) json["input"] = writeProblem(*warning.input);
  return json;
}

Json toJson(const repair::Fix& fix, const std::string& path, Catalogue& words) {
  Json json{{"state", nameOf(fix.state)},
            {"lines", Json::array()},
            {"diff", nullptr},
            {"source", nullptr},
            {"reasons", Json::array()},
            {"outcome", fix.outcome ? toJson(*fix.outcome, words) : Json()}};
  for (const repair::Change& change : fix.changes) {
    json["lines"].push_back(change.line);
    json["reasons"].push_back(toJson(change.reason, words));
  }
  if (fix.changes.empty()) return json;
  json["diff"] = repair::unifiedDiff(fix.original, fix.source, path);
  json["source"] = fix.source;
  return json;
}

void addFailure(Json& json, const Failure& failure, Catalogue& words) {
  constexpr std::size_t kOutputBytesAtEachEnd = 16 << 10;
  std::string output = failure.run.output;
  if (output.size() > 2 * kOutputBytesAtEachEnd) {
    output.erase(kOutputBytesAtEachEnd, output.size() - 2 * kOutputBytesAtEachEnd);
  }
  json["input"] = writeProblem(failure.problem);
  json["expected"] = failure.expected;
  json["got"] = failure.got;
  json["stdout"] = output;
  json["stderr"] = failure.run.errorOutput;
  if (failure.variant) json["mistakes"].push_back(idOf(failure.variant->mistake));
  if (failure.departure) json["departure"] = *failure.departure;
  for (const Message& hint : failure.hints) json["hints"].push_back(toJson(hint, words));
}

}  // namespace

std::map<std::string, std::string> parseSentences(std::string_view json) {
  return Json::parse(json).get<std::map<std::string, std::string>>();
}

std::string whyJson(const Clue& clue, const Diagnosis& diagnosis,
                    const std::vector<std::string>& links) {
  Json json{{"expected", clue.expected},
            {"got", clue.outcome.number},
            {"mistakes", Json::array()},
            {"details", Json::array()},
            {"next", nullptr}};
  for (std::size_t index = 0; index < links.size(); ++index) {
    const Suspect& suspect = diagnosis.suspects[index];
    const std::string_view id = idOf(suspect.variant.mistake);
    json["mistakes"].push_back(id);
    json["details"].push_back(
        {{"id", id}, {"departure", suspect.departure}, {"link", links[index]}});
    if (const std::optional<Problem>& next = diagnosis.next) {
      const Outcome outcome = outcomeOf(*next, suspect.variant);
      json["next"]["input"] = writeProblem(*next);
      json["next"]["expected"] = answerOf(*next);
      json["next"]["gives"][id] =
          outcome.kind == Outcome::Kind::Number ? Json(outcome.number) : Json();
    }
  }
  return oneLine(json);
}

std::string checkJson(const Examination& examination, const std::string& link, Catalogue& words) {
  const Report& report = examination.report;
  Json json{
      {"verdict", nameOf(report.verdict)},
      {"cases", report.cases},
      {"input", nullptr},
      {"expected", nullptr},
      {"got", nullptr},
      {"mistakes", Json::array()},
      {"link", report.failure ? Json(link) : Json()},
      {"departure", nullptr},
      {"seed", examination.seed},
      {"rules", nameOf(examination.rules)},
      {"advisedRules", report.advisedRules ? Json(nameOf(*report.advisedRules)) : Json()},
      {"reason", nullptr},
      {"stdout", nullptr},
      {"stderr", nullptr},
      {"hints", Json::array()},
      {"warnings", Json::array()},
      {"headline", toJson(report.headline(), words)},
      {"isRejected", report.isRejected()},
      {"diagnostics", Json::array()},
      {"source", examination.sourcePath.empty() ? Json() : Json(examination.sourcePath)},
      {"fix", examination.fix ? toJson(*examination.fix, examination.sourcePath, words) : Json()}};
  if (report.failure) addFailure(json, *report.failure, words);
  if (const auto reason = report.reason()) json["reason"] = toJson(*reason, words);
  for (const Warning& warning : report.warnings) json["warnings"].push_back(toJson(warning, words));
  for (const Diagnostic& diagnostic : report.diagnostics) {
    json["diagnostics"].push_back(toJson(diagnostic.message, words));
  }
  return oneLine(json);
}

}  // namespace snakescope
