// A check's report for people: in full, or as one row among several.
#pragma once

#include <string>
#include <vector>

#include "../console.hpp"
#include "examination.hpp"

namespace snakescope {

// `link` shows the failure in the page.
void printReport(const Examination& examination, const std::string& link, Console& console);

void tellWarnings(const Examination& examination, Console& console);

// Columns for the source, the verdict, the mistake, the smallest input and the link.
class ReportTable {
 public:
  // Prints the titles.
  ReportTable(const std::vector<std::string>& sources, RuleSet rules, Console& console);

  void printRow(const Examination& examination, const std::string& link);

 private:
  void printCells(const std::vector<std::string>& cells) const;

  Console& console_;
  std::vector<std::size_t> widths_;
};

}  // namespace snakescope
