#include "page.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <cstdio>

#include "../text/utf8.hpp"
#include "build_settings.hpp"
#include "strings.hpp"

namespace snakescope {
namespace {

fs::path executableFolder() {
  std::array<char, 4096> path{"/proc/self/exe"};
#ifdef __APPLE__
  auto size = static_cast<std::uint32_t>(path.size());
  _NSGetExecutablePath(path.data(), &size);
#endif
  std::error_code ignored;
  return fs::canonical(path.data(), ignored).parent_path();
}

// The installed page if there is one, else where a build puts it.
fs::path localPage() {
  const fs::path folder = executableFolder();
  const fs::path installed = (folder / build::kInstalledPage).lexically_normal();
  return isPresent(installed) ? installed : (folder / build::kBuiltPage).lexically_normal();
}

std::string withoutFragment(std::string_view address) {
  return std::string(address.substr(0, address.find('#')));
}

}  // namespace

std::string fileUrl(const fs::path& path) {
  std::string url = "file://";
  for (const char letter : path.string()) {
    const auto byte = static_cast<unsigned char>(letter);
    if (isAsciiLetter(byte) || isDigit(byte) || contains("/-._~", {&letter, 1})) {
      url += letter;
    } else {
      std::array<char, 4> escape{};
      std::snprintf(escape.data(), escape.size(), "%%%02X", byte);
      url += escape.data();
    }
  }
  return url;
}

std::optional<std::string> addressToOpen(const Options& options) {
  if (!options.base.empty()) return withoutFragment(options.base);
  if (const fs::path page = localPage(); isPresent(page)) return fileUrl(page);
  if (!build::kPublicUrl.empty()) return withoutFragment(build::kPublicUrl);
  return std::nullopt;
}

Linker::Linker(const Options& options, Console& console) : console_(console) {
  if (options.base.empty() && build::kPublicUrl.empty()) {
    const fs::path page = localPage();
    base_ = fileUrl(page);
    owesWarning_ = !isPresent(page);
  } else {
    base_ = withoutFragment(options.base.empty() ? build::kPublicUrl : options.base);
  }
}

std::string Linker::linkTo(const Problem& problem, const LinkView& view) {
  if (std::exchange(owesWarning_, false)) console_.tell(Severity::Warning, {"cli.link.no-page"});
  return base_ + encodeLink(problem, view);
}

}  // namespace snakescope
