// What the tracer asks about the student's source. A trace cannot show a statement that never ran,
// which test governs a statement, or which two integers are meant as a cell.
#pragma once

#include <map>
#include <set>
#include <utility>

#include "../../source/syntax.hpp"

namespace snakescope::trace {

// A statement, as the index of its first token. So sites are in the source's order, and do not
// depend on its layout. The test that ends a do-while loop is a site of its own.
using Site = std::size_t;
using Sites = std::set<Site>;

// How closely two names stand together somewhere: `a < 1 || b < 1`, `f(a, b)` or `m[a][b]`.
enum class Pairing : std::uint8_t { None, Adjacent, Listed, Indexed };

class Outline : public source::Syntax {
 public:
  Outline(std::string text, source::Language language);

  // The column counts UTF-16 units from 1. With 0, it is the line's first statement.
  [[nodiscard]] Site siteAt(int line, int column) const;
  [[nodiscard]] const source::Statement& statementAt(Site site) const;
  // What runs at a site: a simple statement, or the header of a compound one.
  [[nodiscard]] source::Range codeOf(Site site) const;
  // The statement with its body and any `else` that follows.
  [[nodiscard]] source::Range extentOf(Site site) const;
  // `words` are separated by spaces.
  [[nodiscard]] bool mentions(source::Range range, std::string_view words) const;
  [[nodiscard]] bool mentions(Site site, std::string_view words) const {
    return mentions(codeOf(site), words);
  }
  // Whether it has a direction's letter in quotes.
  [[nodiscard]] bool steers(Site site) const;
  [[nodiscard]] Pairing pairingOf(std::string_view first, std::string_view second) const;
  // Adds the sites that call the functions in which these stand, and so on.
  [[nodiscard]] Sites withCallers(Sites sites) const;

  template <typename Test>
  [[nodiscard]] Sites sitesWhere(Test test) const {
    Sites sites;
    for (const source::Statement& statement : statements()) {
      if (test(statement.all.begin)) sites.insert(statement.all.begin);
    }
    return sites;
  }

 private:
  std::map<std::pair<int, int>, Site> sites_;  // by the line and column of each token
  std::map<std::pair<std::string_view, std::string_view>, Pairing> pairings_;
};

inline constexpr std::string_view kExitWords = "break return exit quit goto";

}  // namespace snakescope::trace
