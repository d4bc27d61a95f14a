// `check` on programs that misbehave. Each of these stops by itself within half a minute.
#include <chrono>
#include <csignal>
#include <thread>

#include "desk.hpp"

namespace snakescope {
namespace {

class Limit : public Desk {
 protected:
  Limit() {
    environment["SOLVE"] = program;
    environment["DESK"] = folder;
  }

  Result checkShell(const std::string& code, Arguments options = {}) {
    options.insert(options.end(), {"--cases", "4"});
    return checkCommand({"sh", "-c", code}, options);
  }

  static void expectEnding(const Result& result, const char* verdict, const std::string& reason) {
    EXPECT_EQ(result.at("/verdict"), verdict);
    EXPECT_EQ(result.at("/reason/code"), "cli.ending." + reason);
    EXPECT_EQ(result.status, 1);
  }

  // The programs append the ids of what they start to the file "started".
  void expectAllGone() const {
    const std::vector<std::string> ids = splitAt(read("started"), "\n");
    EXPECT_FALSE(ids.empty());
    for (const std::string& id : ids) EXPECT_NE(kill(std::stoi(id), 0), 0) << id << " lives on";
  }
};

TEST_F(Limit, ALoopIsATimeoutAndIsNotShrunk) {
  const Result result = checkShell("i=0; while [ $i -lt 5000000 ]; do i=$((i+1)); done",
                                   {"--time-limit", "0.1", "--wall-limit", "20"});
  expectEnding(result, "timeout", "cpu");
  EXPECT_HAS(result.at("/reason/message"), "0.1 s");
  EXPECT_EQ(result.at("/hints/0/code"), "hint.endless-loop");
  EXPECT_EQ(result.at("/input"), kFirstSample);
}

TEST_F(Limit, WaitingIsATimeoutEvenWithClosedOutput) {
  expectEnding(checkShell("exec sleep 20 >&- 2>&-", {"--wall-limit", "0.2"}), "timeout", "wall");
}

// The program shares one core with six loops, so it needs seven times its CPU time in real time.
TEST_F(Limit, WaitingForACoreIsNotTheProgramsTime) {
  SKIP_WITHOUT("taskset");
  program = "/bin/sh";
  writeScript("slow", R"(i=0; while [ $i -lt 60000 ]; do i=$((i+1)); done; "$SOLVE")");
  writeScript(
      "crowded",
      R"(for i in 1 2 3 4 5 6; do timeout 20 sh -c 'while :; do :; done' & loops="$loops $!"; done
    "$SOLVE" check --json --jobs 1 --cases 3 --wall-limit 0.6 -- ./slow; kill $loops)");
  const Result result =
      run({"-c", R"sh(taskset -c "$(taskset -cp $$ | grep -o '[0-9]*$')" ./crowded)sh"});
  EXPECT_EQ(result.at("/verdict"), "pass");
}

TEST_F(Limit, AFloodIsATimeout) {
  expectEnding(checkShell("yes | head -c 9000000"), "timeout", "output");
  expectEnding(checkShell("exec head -c 9000000 /dev/zero > big", {"--output-limit", "1"}),
               "timeout", "output");
}

TEST_F(Limit, AnExitStatusOrASignalIsACrashEvenAfterTheRightAnswer) {
  expectEnding(checkShell("echo 9; exit 3"), "crash", "exit");
  const Result killed = checkShell("echo \"oops in $PWD/x\" >&2; kill -SEGV $$");
  expectEnding(killed, "crash", "signal");
  EXPECT_EQ(killed.at("/stderr"), "oops in x\n");
}

TEST_F(Limit, TooMuchMemoryIsACrash) {
  SKIP_WITHOUT("python3");
  const std::string source = "import time\nheld = b'x' * (40 << 20)\ntime.sleep(20)";
  expectEnding(check("a.py", source, {"--memory-limit", "20"}), "crash", "memory");
}

TEST_F(Limit, TooManyProcessesIsACrash) {
  const Result result =
      checkShell(R"(for i in 1 2 3 4 5 6; do sleep 20 & echo $! >> "$DESK/started"; done; wait)",
                 {"--process-limit", "3"});
  expectEnding(result, "crash", "processes");
  expectAllGone();
}

TEST_F(Limit, ChildrenDieWithTheRunEvenInASessionOfTheirOwn) {
  SKIP_WITHOUT("setsid");
  const Result result = checkShell(R"(sleep 20 & echo $! >> "$DESK/started"
                                      setsid sleep 20 & echo $! >> "$DESK/started"; "$SOLVE")");
  EXPECT_EQ(result.at("/verdict"), "pass");
  expectAllGone();
}

TEST_F(Limit, EveryCaseGetsACleanFolder) {
  write("precious/file", "kept");
  const Result result = checkShell(
      R"sh(test -z "$(ls)" && "$SOLVE"; mkdir -p a/b; touch a/b/c; chmod 0 a/b a; ln -s "$DESK/precious" d)sh",
      {"--jobs", "1"});
  EXPECT_EQ(result.at("/verdict"), "pass");
  EXPECT_EQ(read("precious/file"), "kept");
}

TEST_F(Limit, OurOwnStandardInputMayBeClosed) {
  program = "/bin/sh";
  const Result result = run({"-c", R"("$SOLVE" check --json --cases 3 -- "$SOLVE" <&-)"});
  EXPECT_EQ(result.at("/verdict"), "pass");
}

TEST_F(Limit, AnInterruptLeavesNothingBehind) {
  for (const int signal : {SIGINT, SIGTERM}) {
    write("started", "");
    const pid_t child = start({"check", "--wall-limit", "60", "--", "sh", "-c",
                               R"(sleep 20 & echo $! >> "$DESK/started"; wait)"});
    for (int tries = 0; tries < 2'000 && read("started").empty(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    kill(child, signal);
    const Result result = finish(child);
    EXPECT_EQ(result.status, 128 + signal);
    EXPECT_EQ(result.out + result.err, "");
    expectAllGone();
  }
}

}  // namespace
}  // namespace snakescope
