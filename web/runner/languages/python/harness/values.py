"""Writes values as docs/trace-format.md spells them, fast enough to do so after every line.

A container's text is kept beside a copy of it. Comparing the two happens in C, and takes a
hundredth of the time that writing a 101 x 101 grid again would. When one cell has changed, only
its row is written again.
"""

import array
import collections
import enum
import itertools
import json
import queue
import types
from collections.abc import Iterable
from typing import Any

MAX_DEPTH = 16
MAX_STRING_LENGTH = 80
MAX_TEXT_LENGTH = 64 << 10
MAX_OBJECTS = 2000
MAX_KEPT = 20_000

SCALARS = {int, bool, float, str, bytes, complex, type(None)}
SEQUENCES = (list, collections.deque, bytearray, array.array)
CONTAINERS = (*SEQUENCES, tuple, set, frozenset, dict)

# Stands for the copy of a value that `==` cannot be trusted with. It equals nothing.
NO_COPY = object()

Runs = list[tuple[str, int]]


def scalar_text(value: Any) -> str:
    if isinstance(value, bytes):
        value = value.decode("latin-1")
    if isinstance(value, str):
        return json.dumps(value[:MAX_STRING_LENGTH])
    if isinstance(value, complex):
        return f"({value.real:g},{value.imag:g})"
    if isinstance(value, int) and value.bit_length() > 256:
        return "_"
    return repr(value)


def runs_of(texts: Iterable[str]) -> Runs:
    return [(text, len(list(group))) for text, group in itertools.groupby(texts)]


def list_text(runs: Runs) -> str:
    items = [f"{text}*{n}" if n > 2 else text if n == 1 else f"{text},{text}" for text, n in runs]
    return f"[{','.join(items)}]"


def is_recorded(value: object) -> bool:
    """False for modules, functions, classes, files, iterators and the like."""
    if type(value) in SCALARS or isinstance(value, (*CONTAINERS, queue.Queue, enum.Enum)):
        return True
    return type(value).__module__ == "__main__" or isinstance(value, types.SimpleNamespace)


def fields_of(value: object) -> dict[str, Any]:
    slots = [
        (name, member)
        for kind in type(value).__mro__
        for name, member in vars(kind).items()
        if isinstance(member, types.MemberDescriptorType) and not name.startswith("__")
    ]
    fields = {name: getattr(value, name) for name, _ in slots if hasattr(value, name)}
    return fields | getattr(value, "__dict__", {})


def equals(value: object, copy: object) -> bool:
    try:
        return copy is not NO_COPY and bool(copy == value)
    except Exception:  # in the solution's own __eq__
        return False


class Writer:
    def __init__(self) -> None:
        # By id: the container itself, which keeps the id taken, its text and its copy.
        self.kept: dict[int, tuple[object, str, Any]] = {}
        self.path: set[int] = set()
        self.objects = 0
        # The work done, in the values that the recorder charges to the trace's budget.
        self.cost = 0

    def text(self, value: object) -> str:
        if len(self.kept) > MAX_KEPT:
            self.kept.clear()
        self.objects = 0
        return self.write(value)[0]

    def write(self, value: Any) -> tuple[str, Any]:
        """The text, and a copy that equals the value for as long as the text holds."""
        self.cost += 20
        if type(value) in SCALARS:
            return scalar_text(value), value
        key = id(value)
        if kept := self.kept.get(key):
            self.cost += len(kept[1]) // 4
            if equals(value, kept[2]):
                return kept[1], kept[2]
        if isinstance(value, enum.Enum):
            return scalar_text(int(value)) if isinstance(value, int) else value.name, value
        if key in self.path or len(self.path) >= MAX_DEPTH or not is_recorded(value):
            return "_", NO_COPY
        self.path.add(key)
        try:
            text, copy = self.write_anew(value)
        finally:
            self.path.remove(key)
        if len(text) > MAX_TEXT_LENGTH:
            text = "_"
        if copy is not NO_COPY:
            self.kept[key] = value, text, copy
        return text, copy

    def write_anew(self, value: Any) -> tuple[str, Any]:
        if isinstance(value, queue.Queue):
            return self.write(value.queue)[0], NO_COPY
        if not isinstance(value, CONTAINERS):
            return self.object_text(value), NO_COPY
        if type(value) is list and (runs := self.scalar_runs(value)) is not None:
            self.cost += len(value)
            return list_text(runs), value.copy()
        return self.write_container(value)

    @staticmethod
    def scalar_runs(value: list[Any]) -> Runs | None:
        """The runs of a list of scalars, found without a Python step for each item."""
        kinds = set(map(type, value))
        # groupby would take 1, 1.0 and True for one value.
        if not kinds <= SCALARS or len(kinds & {int, bool, float, complex}) > 1:
            return None
        return [(scalar_text(item), len(list(group))) for item, group in itertools.groupby(value)]

    def write_container(self, value: Any) -> tuple[str, Any]:
        written = list(map(self.write, value.values() if isinstance(value, dict) else value))
        texts = [text for text, _ in written]
        copies = [copy for _, copy in written]
        copy: Any
        if isinstance(value, dict):
            pairs = (f"{self.write(key)[0]}:{text}" for key, text in zip(value, texts))
            text, copy = f"{{{','.join(pairs)}}}", dict(zip(value, copies))
        elif isinstance(value, set | frozenset):
            text, copy = f"<{','.join(texts)}>", set(value)
        elif isinstance(value, tuple):
            text, copy = f"({','.join(texts)})", tuple(copies)
        elif isinstance(value, collections.deque):
            text, copy = list_text(runs_of(texts)), collections.deque(copies)
        else:
            text, copy = list_text(runs_of(texts)), copies if isinstance(value, list) else value[:]
        return text, NO_COPY if any(it is NO_COPY for it in copies) else copy

    def object_text(self, value: object) -> str:
        # Objects that point at their neighbours have more paths through them than can be written.
        self.objects += 1
        if self.objects > MAX_OBJECTS:
            return "_"
        fields = [
            f"{name}={self.write(field)[0]}"
            for name, field in fields_of(value).items()
            if is_recorded(field)
        ]
        return f"{{{','.join(fields)}}}"
