"""The files and descriptors that files.js provides, and the reports that session.js reads."""

import json
import os
import sys
from types import FrameType

NAME = "solution.py"
SOURCE = "/dev/solution.py"
INPUT = "/dev/stdin"
REPORT = 100
TRACE = 101


def report(kind: str, line: int | None, text: str = "", column: int | None = None) -> None:
    message = {"kind": kind, "line": line, "text": text, "column": column}
    os.write(REPORT, json.dumps(message).encode())


def report_exhausted() -> None:
    """Asks for a little more memory, and needs none to do so."""
    os.write(REPORT, b'{"kind": "exhausted"}')


def current_line() -> int | None:
    """The solution's innermost line that is running."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != NAME:
        frame = frame.f_back
    return frame.f_lineno if frame else None
