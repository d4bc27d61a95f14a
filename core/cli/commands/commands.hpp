// The commands. docs/cli.md describes what each one prints.
#pragma once

#include "../options.hpp"

namespace snakescope {

Exit solveCommand(const Options& options, Console& console);
Exit traceCommand(const Options& options, Console& console);
Exit linkCommand(const Options& options, Console& console);
Exit openCommand(const Options& options, Console& console);
Exit whyCommand(const Options& options, Console& console);
Exit checkCommand(const Options& options, Console& console);
Exit genCommand(const Options& options, Console& console);

}  // namespace snakescope
