// Decides what a case's numbers mean: what is refused, what is bent, and what is merely unofficial.
#pragma once

#include <optional>

#include "notebook.hpp"
#include "source.hpp"

namespace snakescope {

// Readers call these on a count before they store what it announces.
bool checkSize(CaseSource::Number size, Notebook& notes);
bool checkAppleCount(CaseSource::Number count, Notebook& notes);
bool checkOrderCount(CaseSource::Number count, Notebook& notes);

// A playable problem, or nothing and an error in `notes`. The three counts must have been checked.
std::optional<Problem> validate(const CaseSource& source, Notebook& notes);

}  // namespace snakescope
