#include "desk.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace snakescope {
namespace {

constexpr std::size_t kMaxBytes = 64 << 20;

void redirect(int stream, const fs::path& path, int flags) {
  dup2(open(path.c_str(), flags | O_CLOEXEC, 0600), stream);
}

}  // namespace

std::string Result::at(const std::string& pointer) const {
  const auto json = nlohmann::json::parse(out, nullptr, false);
  const nlohmann::json::json_pointer place(pointer);
  if (json.is_discarded() || !json.contains(place)) return "no " + pointer + " in: " + out + err;
  return json[place].is_string() ? json[place].get<std::string>() : json[place].dump();
}

std::string Result::warnings() const {
  const auto json = nlohmann::json::parse(out, nullptr, false);
  if (json.is_discarded()) return "no JSON: " + err;
  std::vector<std::string> codes;
  for (const auto& warning : json.at("warnings")) codes.push_back(warning.at("code"));
  // Whether the sanitizers' runtime is installed is not the product's doing.
  std::erase(codes, "cli.check.no-sanitizer");
  return joined(codes, " ");
}

std::string sampleProgram(const std::string& name, const Edits& edits) {
  std::string text =
      readFile(fs::path(SNAKESCOPE_SOURCE_DIR "/tests/cli/programs") / name, kMaxBytes);
  for (const auto& [from, to] : edits) {
    if (!contains(text, from)) throw std::logic_error("the program lacks: " + from);
    text = replaced(text, from, to);
  }
  return text;
}

Desk::Desk() {
  makeFolders(folder);
  makeFolders(temporary);
  environment = {{"LC_ALL", "C"},
                 {"TMPDIR", temporary},
                 {"XDG_CACHE_HOME", scratch.path() / "cache"},
                 {"BROWSER", "true"}};
}

void Desk::write(const std::string& name, const std::string& content) const {
  makeFolders((folder / name).parent_path());
  writeFile(folder / name, content);
}

void Desk::writeScript(const std::string& name, const std::string& shellCode) const {
  write(name, "#!/bin/sh\n" + shellCode + '\n');
  fs::permissions(folder / name, fs::perms::owner_all);
}

std::string Desk::read(const std::string& name) const { return readFile(folder / name, kMaxBytes); }

pid_t Desk::start(const Arguments& arguments, const std::string& input) const {
  writeFile(scratch.path() / "in", input);
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot fork");
  if (child > 0) return child;

  for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
  redirect(STDIN_FILENO, scratch.path() / "in", O_RDONLY);
  redirect(STDOUT_FILENO, scratch.path() / "out", O_WRONLY | O_CREAT | O_TRUNC);
  redirect(STDERR_FILENO, scratch.path() / "err", O_WRONLY | O_CREAT | O_TRUNC);
  Arguments words = arguments;
  words.insert(words.begin(), program);
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  if (chdir(folder.c_str()) == 0) execv(pointers[0], pointers.data());
  _exit(127);
}

Result Desk::finish(pid_t child) const {
  int status = 0;
  waitpid(child, &status, 0);
  EXPECT_TRUE(fs::is_empty(temporary)) << "files were left behind";
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status),
          readFile(scratch.path() / "out", kMaxBytes), readFile(scratch.path() / "err", kMaxBytes)};
}

Result Desk::run(const Arguments& arguments, const std::string& input) const {
  return finish(start(arguments, input));
}

Result Desk::check(const std::string& name, const std::string& source, Arguments options) const {
  write(name, source);
  options.insert(options.begin(), {"check", name, "--json", "--base", "page.html"});
  Result result = run(options);
  EXPECT_EQ(read(name), source);
  EXPECT_FALSE(contains(result.out + result.err, temporary.native())) << result.out << result.err;
  return result;
}

Result Desk::checkCommand(const Arguments& command, Arguments options) const {
  options.insert(options.begin(), {"check", "--json", "--base", "page.html"});
  options.emplace_back("--");
  options.insert(options.end(), command.begin(), command.end());
  return run(options);
}

}  // namespace snakescope
