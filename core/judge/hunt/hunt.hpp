// Searches for an input that breaks a program, shrinks it, and names the mistake.
//
// The host runs the program:
//   while (!hunt.batch().empty()) hunt.submit(runEach(hunt.batch()));
// Batches do not depend on the host, and the lowest failing index wins, so all hosts agree.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../../game/problem.hpp"
#include "../../text/message.hpp"
#include "../cases/case_stream.hpp"
#include "../cases/generate.hpp"
#include "../cases/shrinker.hpp"
#include "../mistakes/mistakes.hpp"
#include "namer.hpp"
#include "output.hpp"

namespace snakescope {

// What the program did with one input.
struct Behaviour {
  enum class Status : std::uint8_t { Finished, Crashed, TimedOut };

  Status status = Status::Finished;
  std::string output;
  std::string errorOutput;
  std::string detail;  // the host's own account of the ending; the report hands it back unread
};

enum class Verdict : std::uint8_t { Pass, Wrong, Crash, Timeout };
enum class Stage : std::uint8_t { Samples, Search, Shrink, Name, Done };

std::string_view nameOf(Verdict verdict);
std::string_view nameOf(Stage stage);

struct Failure {
  Problem problem;
  int expected = 0;
  std::string got;  // the answer if one can be told apart, else the beginning of the output
  Behaviour behaviour;
  std::optional<Variant> variant;
  std::optional<int> departure;
  std::vector<Message> hints;  // likely causes of a crash
};

struct Report {
  Verdict verdict = Verdict::Pass;
  int cases = 0;  // tried, up to and including the first that failed
  std::optional<Failure> failure;
  std::vector<Message> warnings;
};

struct Progress {
  Stage stage = Stage::Samples;
  int done = 0;   // runs in this stage; samples and search count together
  int total = 0;  // at most
};

class Hunt {
 public:
  Hunt(RuleSet rules, std::uint32_t seed, int cases);

  // Inputs in exact judge format. Empty once the hunt is over.
  [[nodiscard]] const std::vector<std::string>& batch() const;
  // Whether this result makes the rest of the batch needless. Safe to call from several threads.
  [[nodiscard]] bool settles(std::size_t index, const Behaviour& behaviour) const;
  // Results in batch order: all of them, or at least those up to the first that settles.
  void submit(const std::vector<Behaviour>& behaviours);

  [[nodiscard]] Progress progress() const;
  [[nodiscard]] const Report& report() const;

 private:
  [[nodiscard]] Trial trialOf(std::size_t index, const Behaviour& behaviour) const;
  void calibrate(std::span<const Behaviour> samples);
  void take(const Trial& trial, const Behaviour& behaviour);
  void warnOfExtraOutput(const Trial& trial, const Behaviour& behaviour);
  void startShrinking(const Problem& failing);
  void conclude();
  void enter(Stage stage, int runs);
  std::optional<Problem> nextProblem();
  void fillBatch();

  CaseStream stream_;
  Shrinker shrinker_{{}, {}};
  Namer namer_;
  Progress progress_;
  AnswerPlace answerPlace_ = AnswerPlace::OnlyNumber;
  std::vector<std::string> batch_;
  std::vector<Trial> pending_;  // the batch's trials, without their replies
  std::vector<Trial> trials_;   // the evidence for a name or a hint
  Report report_;
};

}  // namespace snakescope
