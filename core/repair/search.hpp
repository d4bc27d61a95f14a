// Looks for the edits with which a program passes the sieve's inputs.
//
// It tries a text's candidates a batch at a time, likeliest first. An edit that passes everything
// is a finalist, for the caller to prove. One that passes more than before is a step: the program
// has several bugs, and the edited text becomes a version with candidates of its own. The next
// batch always comes from the version whose next candidate looks best, so a good step is followed
// up long before the first version runs out of long shots.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "candidates.hpp"
#include "sieve/sieve.hpp"
#include "suite.hpp"

namespace snakescope::repair {

// The student's text with some edits made.
struct Version {
  source::Syntax syntax;
  Version* parent = nullptr;
  Edit edit;  // of the parent's text
  int depth = 0;
  Grades grades;  // may lack the cases that were added last
  std::optional<std::vector<Candidate>> candidates;
  std::size_t tried = 0;
};

class Search {
 public:
  struct Tolerance {
    bool undefinedBehaviour = false;
    bool extraOutput = false;
  };

  Search(source::Syntax syntax, Suite suite, Evidence evidence, Tolerance tolerance);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  // None while there is a finalist, and once nothing is left to try or the effort is spent.
  [[nodiscard]] const Work* work() const;
  void submit(const WorkResult& result);
  // Keeps what the batch under way has shown, and begins no other.
  void stop();

  // The best of the versions that passed everything, or null.
  [[nodiscard]] const Version* finalist() const;
  // It failed its proof, on this input if it is known.
  void reject(const std::optional<Problem>& counterexample);

  // The single edit that passes the first failing input, breaks no case and fixes the most.
  [[nodiscard]] const Version* bestStep() const;
  [[nodiscard]] const Version& root() const { return versions_.front(); }
  [[nodiscard]] const Suite& suite() const { return suite_; }
  [[nodiscard]] AnswerPlace answerPlace() const { return setup_.answerPlace; }
  [[nodiscard]] int editsTried() const { return editsTried_; }
  [[nodiscard]] int effort() const { return effort_; }
  static constexpr int kMostEffort = 16'000;

 private:
  [[nodiscard]] std::vector<bool> failuresOf(const Version& version) const;
  [[nodiscard]] bool passes(const Grades& grades) const;
  [[nodiscard]] Grades gradesOf(std::size_t edit) const;
  [[nodiscard]] std::optional<int> priorityOf(const Version& version) const;
  [[nodiscard]] std::vector<Edit> nextBatchOf(Version& version);
  [[nodiscard]] Version after(const Edit& edit, Grades grades) const;
  void advance();
  void lookForBetter();
  void startBaseline(Version& version);
  void startBatch(Version& version);
  void follow(Suite::Plan plan, bool isBaseline);
  [[nodiscard]] bool resumeBatch();
  void takeBaseline();
  void takeBatch();

  Suite suite_;
  Evidence evidence_;
  Tolerance tolerance_;
  Sieve::Setup setup_;
  std::deque<Version> versions_;
  std::vector<Version> finalists_;
  Version* current_ = nullptr;
  std::vector<std::size_t> cases_;  // of the sieve under way, by trial
  std::optional<Sieve> sieve_;
  std::optional<std::ptrdiff_t> stoppedAtFirst_;  // runs of the root that the first budget cut off
  int looksForBetter_ = 0;                        // batches since there has been a finalist
  int editsTried_ = 0;
  int effort_ = 0;
};

}  // namespace snakescope::repair
