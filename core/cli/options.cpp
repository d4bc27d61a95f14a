// The only file that includes CLI11. The help and the usage errors come from the catalogue.
#include "options.hpp"

#include <unistd.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cmath>
#include <limits>

#include "../game/rules.hpp"
#include "../text/utf8.hpp"
#include "build_settings.hpp"
#include "commands/commands.hpp"
#include "strings.hpp"

namespace snakescope {
namespace {

constexpr int kMaxCases = 100'000;
constexpr int kMaxLimitSeconds = 3'600;

// Stores an option's value, or throws a Refusal.
using Reader = std::function<void(const std::string& option, const std::string& value)>;

Reader text(std::string& target) {
  return [&target](const std::string& option, const std::string& value) {
    if (value.empty()) throw Refusal({"cli.usage.needs-value", {option}});
    target = value;
  };
}

template <typename Target, typename Number>
Reader number(Target& target, Number min, Number max) {
  return [&target, min, max](const std::string& option, const std::string& value) {
    const auto parsed = parseNumber<Number>(trimmed(value));
    if (!parsed || *parsed < min || *parsed > max) {
      throw Refusal(
          {"cli.usage.number", {option, excerpt(value), std::to_string(min), std::to_string(max)}});
    }
    target = *parsed;
  };
}

Reader seconds(int& milliseconds) {
  return [&milliseconds](const std::string& option, const std::string& value) {
    double parsed = 0;
    if (!CLI::detail::lexical_cast(value, parsed) ||
        !(parsed >= 0.01 && parsed <= kMaxLimitSeconds)) {
      throw Refusal({"cli.usage.seconds", {option, excerpt(value), kMaxLimitSeconds}});
    }
    milliseconds = static_cast<int>(std::lround(parsed * 1000));
  };
}

std::vector<std::string> languageNames() {
  std::vector<std::string> names;
  for (const Words& words : embeddedWords()) names.emplace_back(words.language);
  return names;
}

std::vector<std::string> ruleSetNames() {
  std::vector<std::string> names;
  names.reserve(kRules.size());
  for (const Rules& rules : kRules) names.emplace_back(rules.name);
  return names;
}

class Parser {
 public:
  Parser() {
    describe(app_, solveCommand);
    app_.require_subcommand(0, 1);
    addFlag(app_, "--version", wantsVersion_);
    addChoice(app_, "--lang", languageNames(), [](const std::string&) {});
    addChoice(app_, "--rules", ruleSetNames(),
              [this](const std::string& name) { options_.rules = ruleSetNamed(name); });
    add(app_, "--base", "URL", text(options_.base));
    addInputCommands();
    addJudgeCommands();
  }

  Options parse(std::vector<std::string> arguments, Console& console) {
    const bool isBare = arguments.empty();
    const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
    std::vector<std::string> verbatim(dashes + (dashes == arguments.end() ? 0 : 1),
                                      arguments.end());
    arguments.erase(dashes, arguments.end());
    try {
      app_.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ArgumentMismatch&) {
      throw Refusal({"cli.usage.needs-value", {arguments.back()}});
    } catch (const CLI::ParseError& error) {
      throw Refusal({"cli.usage.other", {std::string(error.what())}});
    }

    const CLI::App& chosen = app_.get_subcommands().empty() ? app_ : *app_.get_subcommands()[0];
    if (wantsVersion_) {
      printLine(std::string("snakescope ").append(build::kVersion));
    } else if (wantsHelp_ || (isBare && isatty(STDIN_FILENO) != 0)) {
      printHelp(chosen, console);
    } else {
      options_.command = commands_.at(&chosen);
      takeOperands(std::move(verbatim));
      for (const CLI::Option* option : chosen.get_options()) {
        const bool isMissing = required_.contains(option) && option->count() == 0;
        if (isMissing) throw Refusal({"cli.usage.required", {option->get_name()}});
      }
    }
    return options_;
  }

 private:
  void addInputCommands() {
    constexpr int kMaxInt = std::numeric_limits<int>::max();
    CLI::App& solve = addCommand("solve", solveCommand);
    CLI::App& trace = addCommand("trace", traceCommand);
    CLI::App& link = addCommand("link", linkCommand);
    CLI::App& open = addCommand("open", openCommand);
    CLI::App& why = addCommand("why", whyCommand);
    required_.insert(add(why, "--got", "ANSWER", number(options_.got, -kMaxInt, kMaxInt)));
    for (CLI::App* command : {&trace, &why}) addFlag(*command, "--json", options_.json);
    addFlag(trace, "--table", options_.table);
    add(trace, "--from", "T", number(options_.from, 0, kMaxInt));
    add(trace, "--to", "T", number(options_.to, 0, kMaxInt));
    for (CLI::App* command : {&link, &open}) {
      add(*command, "--tick", "T", number(options_.tick, 0, kMaxInt));
    }
    for (CLI::App* command : {&solve, &trace, &link, &open, &why}) {
      add(*command, "--case", "N", number(options_.caseNumber, 1, limits::kCases));
    }
  }

  void addJudgeCommands() {
    CLI::App& check = addCommand("check", checkCommand);
    CLI::App& gen = addCommand("gen", genCommand);
    required_.insert(add(gen, "--out", "DIR", text(options_.outFolder)));
    add(gen, "--count", "N", number(options_.count, 1, kMaxCases));
    for (CLI::App* command : {&check, &gen}) {
      add(*command, "--seed", "S",
          number(options_.seed, 0U, std::numeric_limits<std::uint32_t>::max()));
    }
    RunLimits& limits = options_.limits;
    add(check, "--cases", "N", number(options_.cases, 1, kMaxCases));
    addFlag(check, "--fix", options_.fixes);
    addFlag(check, "--json", options_.json);
    add(check, "--jobs", "N", number(options_.jobs, 1, 256));
    add(check, "--time-limit", "SECONDS", seconds(limits.cpuMilliseconds));
    add(check, "--wall-limit", "SECONDS", seconds(limits.wallMilliseconds));
    add(check, "--memory-limit", "MB", number(limits.memoryMegabytes, 16, 65'536));
    add(check, "--output-limit", "MB", number(limits.outputMegabytes, 1, 1'024));
    add(check, "--process-limit", "N", number(limits.processes, 1, 1'024));
  }

  CLI::App& addCommand(const std::string& name, Command command) {
    CLI::App& app = *app_.add_subcommand(name, "cli.command." + name);
    describe(*app.fallthrough(), command);
    return app;
  }

  void describe(CLI::App& app, Command command) {
    commands_[&app] = command;
    app.set_help_flag();
    app.allow_extras();
    app.option_defaults()->take_last();
    if (&app == &app_) addFlag(app, "-h,--help", wantsHelp_);
  }

  static void addFlag(CLI::App& app, const std::string& name, bool& target) {
    app.add_flag_callback(name, [&target] { target = true; });
  }

  static CLI::Option* add(CLI::App& app, const std::string& name, const std::string& valueName,
                          const Reader& read) {
    const auto callback = [name, read](const std::string& value) { read(name, value); };
    return app.add_option_function<std::string>(name, callback)->type_name(valueName);
  }

  static void addChoice(CLI::App& app, const std::string& name,
                        const std::vector<std::string>& choices,
                        const std::function<void(const std::string&)>& take) {
    add(app, name, joined(choices, "|"), [=](const std::string& option, const std::string& value) {
      if (std::find(choices.begin(), choices.end(), value) == choices.end()) {
        throw Refusal({"cli.usage.choice", {option, excerpt(value), joined(choices, ", ")}});
      }
      take(value);
    });
  }

  // Whatever is not an option: one FILE, or for `check` the sources or the command after `--`.
  void takeOperands(std::vector<std::string> verbatim) {
    std::vector<std::string> operands = app_.remaining(true);
    for (const std::string& operand : operands) {
      if (operand.size() > 1 && operand[0] == '-') {
        throw Refusal({"cli.usage.unknown-option", {excerpt(operand)}});
      }
    }
    if (options_.command == checkCommand) {
      if (operands.empty() == verbatim.empty()) throw Refusal({"cli.usage.check"});
      options_.sources = std::move(operands);
      options_.program = std::move(verbatim);
      return;
    }
    operands.insert(operands.end(), verbatim.begin(), verbatim.end());
    if (app_.get_subcommands().empty() && !operands.empty() && isMistypedCommand(operands[0])) {
      throw Refusal({"cli.usage.unknown-command", {excerpt(operands[0])}});
    }
    const std::size_t allowed = options_.command == genCommand ? 0 : 1;
    if (operands.size() > allowed) {
      throw Refusal({"cli.usage.unexpected", {excerpt(operands[allowed])}});
    }
    if (!operands.empty() && operands[0] != "-") options_.file = operands[0];
  }

  static bool isMistypedCommand(const std::string& word) {
    return std::all_of(word.begin(), word.end(), isAsciiLetter) && access(word.c_str(), F_OK) != 0;
  }

  void printHelp(const CLI::App& chosen, Console& console) const {
    const auto printRow = [&](std::string name, const std::string& code) {
      constexpr std::size_t kNameWidth = 25;
      name.resize(std::max(kNameWidth, name.size() + 2), ' ');
      printLine("  " + name + console.say({code}));
    };
    const auto printOptions = [&](const CLI::App& app) {
      for (const CLI::Option* option : app.get_options()) {
        const std::string value = option->get_expected_max() > 0 ? option->get_type_name() : "";
        printRow(option->get_name() + ' ' + value, "cli.option." + option->get_lnames()[0]);
      }
    };
    console.print({chosen.get_description()});
    printLine("");
    console.print({"cli.help." + chosen.get_name()});
    if (&chosen == &app_) {
      printLine("\n" + console.say({"cli.help.commands"}));
      for (const CLI::App* command : app_.get_subcommands(nullptr)) {
        printRow(command->get_name(), command->get_description());
      }
    }
    printLine("\n" + console.say({"cli.help.options"}));
    if (&chosen != &app_) printOptions(chosen);
    printOptions(app_);
    printLine("\n" + console.say({"cli.help.exit"}));
  }

  CLI::App app_{"cli.command.snakescope", "snakescope"};
  std::map<const CLI::App*, Command> commands_;
  std::set<const CLI::Option*> required_;  // CLI11's own check would not give way to --help
  Options options_;
  bool wantsHelp_ = false;
  bool wantsVersion_ = false;
};

}  // namespace

std::string chooseLanguage(const std::vector<std::string>& arguments) {
  std::string chosen = languageOfLocale();
  for (std::size_t index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
    for (const std::string& language : languageNames()) {
      const bool isValue = index > 0 && arguments[index - 1] == "--lang";
      if (arguments[index] == (isValue ? language : "--lang=" + language)) chosen = language;
    }
  }
  return chosen;
}

Options parseOptions(std::vector<std::string> arguments, Console& console) {
  return Parser().parse(std::move(arguments), console);
}

}  // namespace snakescope
