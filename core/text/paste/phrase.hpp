// Questions about a run of lexemes within one line. None of the runs may be empty.
#pragma once

#include "lexeme.hpp"
#include "line.hpp"

namespace snakescope {

// What the marks in front of a piece of a line say about it.
Line::Lead leadOf(Lexemes margin, bool isPhysical);

// "-- 3 D", "~~3 D~~", "/* 3 D */", "<!-- 3 D -->".
bool isStruckOut(Lexemes line);

// "8", "3 D", "R 2", but not "R is right".
bool startsData(Lexemes rest);

// "apples", "// apples", "(apples)", "<- K".
bool startsRemark(Lexemes rest);

// The words at the front: up to a quote, a link, a table cell, or a case written on one line.
Lexemes leadingWords(Lexemes rest);

// The numbers and directions that end a run of words, or nothing: "3 D" in "[Kim] [3:11] 3 D".
Lexemes trailingData(Lexemes words);

// Whether `words` end as a prompt or an introduction does: "Try this:", "[Kim]", "heredoc>".
bool endsAsPrompt(Lexemes words);

// Whether something like a turn, a move or the rest of a link stands among the words. On its own,
// "9D" counts only where it follows a link.
bool holdsOrder(Lexemes words, bool followsLink);

}  // namespace snakescope
