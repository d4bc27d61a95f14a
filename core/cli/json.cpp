#include "json.hpp"

#include <nlohmann/json.hpp>

#include "../game/rules.hpp"
#include "../text/writer.hpp"
#include "catalogue.hpp"
#include "check/findings.hpp"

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

}  // namespace

std::map<std::string, std::string> parseSentences(std::string_view json) {
  return Json::parse(json).get<std::map<std::string, std::string>>();
}

std::string whyJson(int expected, int got, const std::vector<Suspect>& suspects,
                    const std::vector<std::string>& links) {
  Json json{{"expected", expected},
            {"got", got},
            {"mistakes", Json::array()},
            {"details", Json::array()}};
  for (std::size_t index = 0; index < suspects.size(); ++index) {
    const std::string_view id = idOf(suspects[index].variant.mistake);
    json["mistakes"].push_back(id);
    json["details"].push_back(
        {{"id", id}, {"departure", suspects[index].departure}, {"link", links[index]}});
  }
  return oneLine(json);
}

std::string checkJson(const Findings& findings, const std::string& link, Catalogue& words) {
  Json json{{"verdict", nameOf(findings.report.verdict)},
            {"cases", findings.report.cases},
            {"input", nullptr},
            {"expected", nullptr},
            {"got", nullptr},
            {"mistakes", Json::array()},
            {"link", nullptr},
            {"departure", nullptr},
            {"seed", findings.seed},
            {"rules", nameOf(findings.rules)},
            {"reason", nullptr},
            {"stderr", nullptr},
            {"hints", Json::array()},
            {"warnings", Json::array()}};
  if (const auto& failure = findings.report.failure) {
    json["input"] = writeProblem(failure->problem);
    json["expected"] = failure->expected;
    json["got"] = failure->got;
    json["link"] = link;
    json["stderr"] = failure->behaviour.errorOutput;
    if (failure->variant) json["mistakes"].push_back(idOf(failure->variant->mistake));
    if (failure->departure) json["departure"] = *failure->departure;
    if (findings.reason) json["reason"] = toJson(*findings.reason, words);
    for (const Message& hint : failure->hints) json["hints"].push_back(toJson(hint, words));
  }
  for (const Warning& warning : findings.warnings) {
    Json entry = toJson(warning.message, words);
    if (warning.line > 0) entry["line"] = warning.line;
    if (!warning.input.empty()) entry["input"] = warning.input;
    json["warnings"].push_back(entry);
  }
  return oneLine(json);
}

}  // namespace snakescope
