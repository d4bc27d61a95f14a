"""Tries many texts of a Python solution. ../driver.hpp describes the input and the output."""

import builtins
import io
import sys
import threading
import warnings
from types import CodeType
from typing import Any

DEFAULT_DEPTH = 1000
# Enough for one call in each second of the longest game.
MOST_DEPTH = 25_000
KEPT_AT_EACH_END = 200

real_output = sys.stdout
set_depth = sys.setrecursionlimit


class Output(io.StringIO):
    def close(self) -> None:
        """It is read after the solution has ended."""


def run(code: CodeType, text: str, steps: int) -> str:
    def open_file(_: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if "r" not in mode:
            return output
        data = io.BytesIO(text.encode())
        return data if "b" in mode else io.TextIOWrapper(data, "utf-8")

    output = Output()
    sys.stdin, sys.stdout, sys.stderr = open_file(0), output, Output()
    set_depth(DEFAULT_DEPTH)
    names = {
        "__name__": "__main__",
        "__file__": "solution.py",
        "__builtins__": {**vars(builtins), "open": open_file},
        "snakescope_step": iter(range(steps)).__next__,
    }
    status = "="
    try:
        exec(code, names)
    except SystemExit as request:
        status = "!" if request.code else "="
    except StopIteration:
        status = "~"
    except BaseException:
        status = "!"
    printed = output.getvalue()
    if len(printed) > 2 * KEPT_AT_EACH_END:
        printed = f"{printed[:KEPT_AT_EACH_END]}\n{printed[-KEPT_AT_EACH_END:]}"
    return status + printed.replace("\n", "\x1f")


def try_text(source: str, fields: list[str]) -> list[str]:
    try:
        code = compile(source, "solution.py", "exec")
    except (SyntaxError, ValueError):
        return []
    runs = []
    misses = 0
    for at in range(0, len(fields), 4):
        text, expected, steps, most_misses = fields[at:at + 4]
        runs.append(run(code, text, int(steps)))
        misses += runs[-1][0] != "=" or expected not in runs[-1]
        if misses > int(most_misses):
            break
    return runs


def main() -> None:
    trials, *sources = sys.stdin.read().split("\x1e")
    fields = trials.split("\x1f")
    warnings.simplefilter("ignore")
    setattr(sys, "setrecursionlimit", lambda depth: set_depth(min(depth, MOST_DEPTH)))
    setattr(threading.Thread, "start", lambda thread: thread.run())
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    for source in sources:
        print("\x1e".join(try_text(source, fields)), file=real_output, flush=True)


main()
