#include "browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <thread>

#include "page.hpp"
#include "strings.hpp"
#include "system.hpp"

extern char** environ;

namespace snakescope {
namespace {

#ifdef __APPLE__
constexpr const char* kDesktopOpener = "open";
#else
constexpr const char* kDesktopOpener = "xdg-open";
#endif

constexpr std::size_t kMaxArgumentBytes = 100'000;

// A browser may run for hours, so one that has not failed within a second counts as started.
bool survivesStart(pid_t child) {
  for (int wait = 0; wait < 100; ++wait) {
    int status = 0;
    if (waitpid(child, &status, WNOHANG) == child) return status == 0;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

bool launch(std::vector<std::string> command) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  // The browser must not hold our output open, nor die with the terminal's next Ctrl-C.
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error == 0 && survivesStart(child);
}

// Desktop openers turn a file URL into a path and lose the fragment, which holds the game.
std::string redirectTo(const std::string& url) {
  fs::path cache = environmentValue("XDG_CACHE_HOME");
  if (!cache.is_absolute()) cache = fs::path(environmentValue("HOME")) / ".cache";
  const fs::path page = fs::absolute(cache / "snakescope" / "open.html");
  const std::string attribute = replaced(replaced(url, "&", "&amp;"), "\"", "&quot;");
  makeFolders(page.parent_path());
  writeFile(page,
            "<!doctype html>\n<meta charset=\"utf-8\">\n<title>Snakescope</title>\n"
            "<meta http-equiv=\"refresh\" content=\"0;url=" +
                attribute + "\">\n<a href=\"" + attribute + "\">Snakescope</a>\n");
  return fileUrl(page);
}

// An entry of BROWSER is a program, perhaps with arguments, among which "%s" marks the address.
std::vector<std::string> commandFor(const std::string& entry, const std::string& url) {
  std::vector<std::string> command =
      findExecutable(entry) ? std::vector{entry} : splitAt(entry, " \t");
  for (std::string& word : command) word = replaced(word, "%s", url);
  if (!contains(entry, "%s")) command.push_back(url);
  return command;
}

}  // namespace

bool openInBrowser(const std::string& url) {
  const bool fitsArgument = url.size() <= kMaxArgumentBytes;
  for (const std::string& entry : splitAt(environmentValue("BROWSER"), ":")) {
    if (trimmed(entry).empty()) continue;
    if (launch(commandFor(entry, fitsArgument ? url : redirectTo(url)))) return true;
  }
  if (!findExecutable(kDesktopOpener)) return false;
  const bool losesFragment = url.starts_with("file:") && contains(url, "#");
  return launch({kDesktopOpener, fitsArgument && !losesFragment ? url : redirectTo(url)});
}

}  // namespace snakescope
