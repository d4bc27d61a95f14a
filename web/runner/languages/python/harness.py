"""Runs a solution in Pyodide as `python solution.py < input` would.

python-worker.js restores the interpreter's memory before each run, so nothing here cleans up.
"""

import ast
import atexit
import builtins
import collections
import contextlib
import functools
import io
import linecache
import os
import sys
import threading
import traceback
import types
import weakref

NAME = "solution.py"
# python-files.js provides these.
SOURCE = "/dev/solution.py"
INPUT = "/dev/stdin"
FAILED_LINE = "/dev/failed-line"

# Formatting every frame of a runaway recursion would outlast the time limit.
SHOWN_FRAMES = 1000

real_open = io.open
real_exit = os._exit
opened_files = weakref.WeakSet()
# Freeing a deep traceback is slow, and can overflow the browser's stack.
full_tracebacks = []


@functools.cache
def compiled():
    with real_open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    return compile(source, NAME, "exec"), source


def prepare():
    """Does once what would be the same in every case. Faults are left for run() to report."""
    with contextlib.suppress(Exception):
        _, source = compiled()
        for name in imported_names(ast.parse(source)):
            with contextlib.suppress(Exception):
                __import__(name)


def imported_names(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def open_or_input(file, mode="r", *args, **options):
    """Any file that the solution expects to find holds the input."""
    try:
        opened = real_open(file, mode, *args, **options)
    except FileNotFoundError:
        if "r" not in mode:
            raise
        opened = real_open(INPUT, mode.replace("+", ""), *args, **options)
    opened_files.add(opened)
    return opened


def run_thread_now(thread):
    """There are no threads here. Solutions start just one, for the sake of its bigger stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        report(error)


def imitate_process():
    sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = real_open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = real_open(
        2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False
    )
    sys.argv = [NAME]
    builtins.open = io.open = open_or_input
    threading.Thread.start = run_thread_now
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = NAME
    main.__builtins__ = builtins
    return main


def own_frames(error):
    """The innermost entries of the error's traceback that lie in the solution, relinked."""
    entries = collections.deque(maxlen=SHOWN_FRAMES)
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == NAME:
            entries.append(entry)
        entry = entry.tb_next
    first = None
    for entry in reversed(entries):
        first = types.TracebackType(first, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    return first


def report(error):
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    link, seen = error, set()
    while link and id(link) not in seen:
        seen.add(id(link))
        full_tracebacks.append(link.__traceback__)
        link.__traceback__ = own_frames(link)
        link = link.__cause__ or link.__context__

    lines = [line for _, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename == NAME:
        lines.append(error.lineno)
    if lines:
        with real_open(FAILED_LINE, "w") as file:
            file.write(str(lines[-1]))
    write_error("".join(traceback.format_exception(error)))


def write_error(text):
    flush(sys.stderr)
    with contextlib.suppress(OSError):
        os.write(2, text.encode(errors="backslashreplace"))


def flush(*files):
    for file in files:
        with contextlib.suppress(Exception):
            file.flush()


def exit_code(request):
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    write_error(f"{request.code}\n")
    return 1


def run():
    """Never returns: the exit code leaves through os._exit, as it does when a solution calls it."""
    main = imitate_process()
    status = 0
    try:
        exec(compiled()[0], vars(main))
    except SystemExit as request:
        status = exit_code(request)
    except BaseException as error:
        report(error)
        status = 1
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.stderr, sys.__stdout__, *opened_files)
    real_exit(status)
