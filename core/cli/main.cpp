// The snakescope program: parse the command line, run the command, say what went wrong.
#include <csignal>

#include "check/process/interruption.hpp"
#include "options.hpp"

int main(int argc, char** argv) {
  using namespace snakescope;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  Console console(chooseLanguage(arguments));
  try {
    const Options options = parseOptions(arguments, console);
    const Exit exit = options.command != nullptr ? options.command(options, console) : Exit::Fine;
    flushResults();
    return static_cast<int>(exit);
  } catch (const Interruption& interruption) {
    std::raise(interruption.signal);  // everything is cleaned up; a shell loop should stop too
  } catch (const Refusal& refusal) {
    console.tell(refusal);
  } catch (const std::exception& error) {
    console.tell(Severity::Error, {"cli.system-error", {std::string(error.what())}});
  }
  return static_cast<int>(Exit::BadInput);
}
