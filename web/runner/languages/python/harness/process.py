"""The calls that worker.js makes: check, prepare and run.

The interpreter's memory is restored before each call, so nothing here cleans up.
"""

import ast
import atexit
import builtins
import contextlib
import io
import linecache
import os
import signal
import sys
import threading
import warnings
import weakref
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import IO, Any, NoReturn

from . import errors, host, resource, tracer

real_open = io.open
real_exit = os._exit
opened_files: weakref.WeakSet[IO[Any]] = weakref.WeakSet()

main = ModuleType("__main__")
code = compile("", host.NAME, "exec")
# Called when the solution's last line has run.
last_words: list[Callable[[], None]] = []


def read_source() -> str:
    with real_open(host.SOURCE, encoding="utf-8") as file:
        source = file.read()
    linecache.cache[host.NAME] = (len(source), None, source.splitlines(True), host.NAME)
    return source


def check() -> None:
    """Reports a syntax error, if there is one."""
    try:
        compile(read_source(), host.NAME, "exec")
    except SyntaxError as error:
        host.report("syntax", error.lineno, f"{type(error).__name__}: {error.msg}", error.offset)
    except (ValueError, RecursionError, MemoryError) as error:
        host.report("syntax", None, f"{type(error).__name__}: {error}")


def prepare(traced: bool) -> None:
    """Does once what would be the same in every run."""
    global code
    sys.modules["resource"] = resource
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(read_source())
        for name in imported_names(tree):
            # A failure is left for the run to meet, at its own line.
            with contextlib.suppress(Exception):
                __import__(name)
        if traced:
            last_words.append(tracer.attach(tree, vars(main)))
        code = compile(tree, host.NAME, "exec")
    imitate_process()


def imported_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def imitate_process() -> None:
    streams = {
        "stdin": real_open(0, encoding="utf-8", closefd=False),
        "stdout": real_open(1, "w", encoding="utf-8", closefd=False),
        "stderr": real_open(2, "w", 1, "utf-8", "backslashreplace", closefd=False),
    }
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})
    # Solutions ask for the platform to tell the judge from their own computer.
    vars(sys).update(argv=[host.NAME], platform="linux")
    setattr(threading.Thread, "start", run_thread_now)
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    setattr(threading, "stack_size", lambda size=0: 0)
    signal.signal(signal.SIGALRM, stop_at_time_limit)
    vars(main).update(__file__=host.NAME, __builtins__=builtins)
    sys.modules["__main__"] = main


def run_thread_now(thread: threading.Thread) -> None:
    """There are no threads here. Solutions start just one, for the sake of its bigger stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        errors.report(error)


def stop_at_time_limit(*_: object) -> NoReturn:
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    sys.setrecursionlimit(sys.getrecursionlimit() + 50)
    host.report("time", host.current_line())
    flush(sys.stdout)
    real_exit(1)


def watch_files(reads_stand_in: bool, writes_stand_in: bool) -> None:
    """Reports the files that are missing or written. host/stand-in-files.js explains the rest."""

    def open_file(file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
        name = "" if isinstance(file, int) else os.fsdecode(file)
        if name and not name.startswith("/dev/"):
            if "r" not in mode:
                host.report("write", host.current_line(), name)
                if writes_stand_in:
                    file, mode = "/dev/stdout", "wb" if "b" in mode else "w"
            elif not os.path.exists(name):
                host.report("read", host.current_line(), name)
                if reads_stand_in:
                    file, mode = host.INPUT, mode.replace("+", "")
        opened = real_open(file, mode, *args, **options)
        opened_files.add(opened)
        return opened

    setattr(builtins, "open", open_file)
    setattr(io, "open", open_file)


def flush(*files: IO[Any] | None) -> None:
    for file in filter(None, files):
        with contextlib.suppress(Exception):
            file.flush()


def exit_code(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    errors.write(f"{request.code}\n")
    return 1


def run(reads_stand_in: bool, writes_stand_in: bool) -> NoReturn:
    """The exit code leaves through os._exit, as it does when a solution calls that."""
    watch_files(reads_stand_in, writes_stand_in)
    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as request:
        status = exit_code(request)
    except BaseException as error:
        errors.report(error)
        status = 1
    atexit._run_exitfuncs()
    for call in last_words:
        call()
    flush(sys.stdout, sys.stderr, sys.__stdout__, *opened_files)
    real_exit(status)
