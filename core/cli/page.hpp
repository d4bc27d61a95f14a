// Where the page is, and so how links begin.
#pragma once

#include <optional>
#include <string>

#include "../text/link.hpp"
#include "options.hpp"
#include "system.hpp"

namespace snakescope {

std::string fileUrl(const fs::path& path);

// For `open`: --base, else the page that came with this program, else the public address.
std::optional<std::string> addressToOpen(const Options& options);

// For sharing: --base, else the public address, else the page that came with this program.
class Linker {
 public:
  Linker(const Options& options, Console& console);

  // Warns, once, if there is no page for the link to lead to.
  std::string linkTo(const Problem& problem, const LinkView& view);

 private:
  Console& console_;
  std::string base_;
  bool owesWarning_ = false;
};

}  // namespace snakescope
