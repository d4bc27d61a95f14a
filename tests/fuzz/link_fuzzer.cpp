// Feeds the link decoder arbitrary bytes.
#include "promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  namespace fuzz = snakescope::fuzz;
  const snakescope::DecodedLink link = snakescope::decodeLink({data, size});
  fuzz::require(link.problem.has_value() != fuzz::hasError(link.notes),
                "a link has a problem or an error");
  fuzz::checkNotes(link.notes, {data, size});
  if (link.problem) fuzz::checkProblem(*link.problem, link.view);
  return 0;
}
