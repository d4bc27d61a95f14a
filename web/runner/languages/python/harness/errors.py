"""Reports an uncaught exception, with a traceback of the solution's own lines."""

import collections
import contextlib
import errno
import os
import sys
import traceback
from types import TracebackType
from typing import Any

from . import host

# Formatting every frame of a runaway recursion would outlast the time limit.
SHOWN_FRAMES = 1000

# A judge with an older Python has these, and editors add such imports unasked.
REMOVED_MODULES = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp
    lib2to3 mailcap msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu
    xdrlib""".split()

# Freeing a deep traceback is slow, and can overflow the browser's stack.
full_tracebacks: list[TracebackType | None] = []


def own_frames(error: BaseException) -> TracebackType | None:
    """The innermost entries of the error's traceback that lie in the solution, relinked."""
    entries: collections.deque[TracebackType] = collections.deque(maxlen=SHOWN_FRAMES)
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == host.NAME:
            entries.append(entry)
        entry = entry.tb_next
    first = None
    for entry in reversed(entries):
        first = TracebackType(first, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    return first


def classify(error: BaseException) -> tuple[str, str]:
    """The kind of report, and the name of the module if one is missing."""
    if isinstance(error, MemoryError):
        return "memory", ""
    # The other wording, "maximum recursion depth exceeded", is the solution's own limit.
    if isinstance(error, RecursionError) and str(error).startswith("Stack overflow"):
        return "stack", ""
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        is_standard = error.name in sys.stdlib_module_names or error.name in REMOVED_MODULES
        return "library" if is_standard else "module", error.name
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "system", ""
    return "error", ""


def report(error: BaseException) -> None:
    if isinstance(error, MemoryError):
        host.report_exhausted()
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    link: BaseException | None = error
    seen = set()
    while link and id(link) not in seen:
        seen.add(id(link))
        full_tracebacks.append(link.__traceback__)
        link.__traceback__ = own_frames(link)
        link = link.__cause__ or link.__context__

    lines = [line for _, line in traceback.walk_tb(error.__traceback__)]
    kind, module = classify(error)
    host.report(kind, lines[-1] if lines else None, module)
    if module:
        vars(error).pop("__notes__", None)  # Pyodide's advice on installing packages
    write(format_error(error))


def format_error(error: BaseException) -> str:
    """Formats each place once. The library parses the line again for every frame of a recursion."""
    format_frame = getattr(traceback.StackSummary, "format_frame_summary")
    texts: dict[object, str] = {}

    def format_once(stack: object, frame: Any, **options: object) -> str:
        place = frame.name, frame.lineno, frame.colno, frame.end_colno
        if place not in texts:
            texts[place] = format_frame(stack, frame, **options)
        return texts[place]

    setattr(traceback.StackSummary, "format_frame_summary", format_once)
    return "".join(traceback.format_exception(error))


def write(text: str) -> None:
    with contextlib.suppress(Exception):
        sys.stderr.flush()
    with contextlib.suppress(OSError):
        os.write(2, text.encode(errors="backslashreplace"))
