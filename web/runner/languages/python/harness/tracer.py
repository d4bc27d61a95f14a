"""Answers the probes: finds the variables that have changed, and sends the records to the host."""

import ast
import builtins
import enum
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from types import CodeType, FrameType
from typing import Any

from . import host, probes, values

# The tracer's own calls must not use up the solution's recursion limit.
SPARE_FRAMES = 100
UNSET = object()
# What looking through the variables takes from the trace's budget, in the recorder's values.
STEP_COST = 700


class Tracer:
    def __init__(self, names: list[str], namespace: dict[str, Any]) -> None:
        self.names = names
        self.namespace = namespace
        self.writer = values.Writer()
        # The calls of each function that are under way. Only the innermost is watched.
        self.calls: dict[CodeType, list[FrameType]] = {}
        # Calls that have ended, but whose variables live on in closures.
        self.closed: dict[CodeType, FrameType] = {}
        self.seen: dict[str, object] = {}
        self.texts: dict[str, str] = {}
        # Whether the current line may change an object in place, and the same for its callers.
        self.mutates = True
        self.callers_mutate: list[bool] = []
        # Reading a value can run the solution's own code, such as __eq__. That is not traced.
        self.is_busy = False
        self.rounds = 0

    def step(self, record: str, mutates: bool) -> None:
        if not self.is_busy:
            self.send([*self.changes(sys._getframe(1)), record])
            self.mutates = mutates

    def each(self, record: str, items: Iterable[Any]) -> Iterator[Any]:
        """Makes a `for` loop's header a test, tried before each item and once more at the end."""
        self.step(record, False)
        for item in items:
            yield item
            self.step(record, False)

    def count(self, items: Any) -> Any:
        if type(items) in (range, *values.CONTAINERS):
            self.rounds += len(items)
        return items

    def enter(self) -> None:
        if self.is_busy:
            return
        frame = sys._getframe(1)
        before = self.changes()
        self.calls.setdefault(frame.f_code, []).append(frame)
        self.closed.pop(frame.f_code, None)
        self.callers_mutate.append(self.mutates)
        self.mutates = False
        self.send([*before, f"({frame.f_code.co_name}", *self.changes()])

    def leave(self) -> None:
        if self.is_busy:
            return
        frame = sys._getframe(1)
        self.send([*self.changes(), ")"])
        self.mutates = self.callers_mutate.pop()
        calls = self.calls[frame.f_code]
        calls.pop()
        if not calls:
            del self.calls[frame.f_code]
            if frame.f_code.co_cellvars:
                self.closed[frame.f_code] = frame

    def finish(self) -> None:
        self.send(self.changes())

    def send(self, records: list[str]) -> None:
        if records:
            os.write(host.TRACE, "\n".join(records).encode())

    def changes(self, running: FrameType | None = None) -> list[str]:
        """The records of what has changed since the last probe. What was printed goes out first."""
        self.is_busy = True
        try:
            flush_output()
            records = [f"+{self.rounds}"] if self.rounds else []
            self.rounds = 0
            seen, mutates = self.seen, self.mutates
            for name, value in self.variables(running):
                is_same = seen.get(name, UNSET) is value
                if is_same and (not mutates or type(value) in values.SCALARS):
                    continue
                seen[name] = value
                if values.is_recorded(value):
                    text = self.writer.text(value)
                    if self.texts.get(name) != text:
                        self.texts[name] = text
                        records.append(f"={name} {text}")
            cost, self.writer.cost = STEP_COST + self.writer.cost, 0
            return [*records, f"${cost}"]
        finally:
            self.is_busy = False

    def variables(self, running: FrameType | None) -> list[tuple[str, object]]:
        namespace = self.namespace
        found = [(name, namespace[name]) for name in self.names if name in namespace]
        for name, kind in [it for it in found if type(it[1]) is type]:
            found += class_variables(name, kind)
        for calls in self.calls.values():
            found += local_variables(calls[-1])
        for code, frame in self.closed.items():
            found += local_variables(frame, code.co_cellvars)
        if running and is_generator(running.f_code) and running.f_code.co_filename == host.NAME:
            found += local_variables(running)
        return found


def is_generator(code: CodeType) -> bool:
    generator, coroutine = 0x20, 0x80
    return bool(code.co_flags & (generator | coroutine))


def local_variables(frame: FrameType, only: tuple[str, ...] = ()) -> list[tuple[str, object]]:
    code = frame.f_code
    return [
        (f"{code.co_name}/{name}", value)
        for name, value in frame.f_locals.items()
        if (name in only if only else name not in code.co_freevars)
    ]


def class_variables(name: str, kind: type) -> list[tuple[str, object]]:
    if kind.__module__ != "__main__" or issubclass(kind, enum.Enum):
        return []
    return [(f"{name}.{key}", value) for key, value in vars(kind).items() if key[0] != "_"]


def flush_output() -> None:
    try:
        sys.stdout.flush()
    except Exception:  # the solution has closed or replaced it
        pass


def assigned_names(tree: ast.AST) -> list[str]:
    """Leaves out whatever `from module import *` brings."""
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append((node.lineno, node.col_offset, node.id))
        elif isinstance(node, ast.ClassDef):
            names.append((node.lineno, node.col_offset, node.name))
    return list(dict.fromkeys(name for _, _, name in sorted(names)))


def attach(tree: ast.Module, namespace: dict[str, Any]) -> Callable[[], None]:
    """Instruments the tree, to be run in `namespace`. Gives the call that ends the trace."""
    tracer = Tracer(assigned_names(tree), namespace)
    tree.body = probes.instrument(tree.body)
    probes.count_rounds(tree)
    ast.fix_missing_locations(tree)
    setattr(builtins, probes.TRACER, tracer)
    set_limit, get_limit = sys.setrecursionlimit, sys.getrecursionlimit
    set_limit(get_limit() + SPARE_FRAMES)
    setattr(sys, "setrecursionlimit", lambda n: set_limit(min(n + SPARE_FRAMES, 2**31 - 1)))
    setattr(sys, "getrecursionlimit", lambda: get_limit() - SPARE_FRAMES)
    return tracer.finish
