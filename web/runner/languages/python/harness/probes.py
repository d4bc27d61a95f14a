"""Puts calls to the tracer into a solution's syntax tree. Lines keep their numbers.

    def move(d):              def move(d):
        if d > 3:                 __tracer__.enter()
            turns.pop()           try:
                                      if __tracer__.step("?2:5", False) or d > 3:
                                          __tracer__.step("@3:9", True)
                                          turns.pop()
                                  finally:
                                      __tracer__.leave()

The flag says whether the line might change an object in place. After a line that cannot, the
tracer need not look inside the grids.
"""

import ast
from collections.abc import Iterator

TRACER = "__tracer__"
PURE_FUNCTIONS = {"abs", "divmod", "int", "len", "print", "range", "str"}

Function = ast.FunctionDef | ast.AsyncFunctionDef


def probe(method: str, *arguments: ast.expr | str | bool) -> ast.expr:
    target = ast.Attribute(ast.Name(TRACER, ast.Load()), method, ast.Load())
    nodes = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
    return ast.Call(target, nodes, [])


def may_mutate(*parts: ast.AST) -> bool:
    for node in (node for part in parts for node in ast.walk(part)):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in PURE_FUNCTIONS:
                continue
            case ast.AugAssign(target=ast.Name(), op=ast.Add() | ast.Sub(), value=ast.Constant()):
                continue
            case ast.Call() | ast.AugAssign() | ast.Await() | ast.Yield():
                return True
            case ast.Subscript(ctx=ctx) | ast.Attribute(ctx=ctx) if not isinstance(ctx, ast.Load):
                return True
    return False


def place_of(statement: ast.stmt) -> str:
    return f"{statement.lineno}:{statement.col_offset + 1}"


def filling_place(statement: ast.stmt) -> str | None:
    """For loops over a range that only fill a table with one value, the statement that does it.

    Such loops are recorded as one step: clearing a 101 x 101 grid would otherwise take 20,000.
    """
    match statement:
        case ast.For(iter=ast.Call(func=ast.Name("range")) as items, body=[inner], orelse=[]):
            if may_mutate(items):
                return None
        case _:
            return None
    match inner:
        case ast.Assign(targets=[ast.Subscript() as cell], value=ast.Constant()):
            return None if may_mutate(cell.value, cell.slice) else place_of(inner)
        case ast.Expr(ast.Call(func=ast.Attribute(attr="append"), args=[ast.Constant()])):
            return place_of(inner)
    return filling_place(inner)


def is_suspendable(function: Function) -> bool:
    """A generator's or coroutine's calls do not nest, so it gets steps but no enter and leave."""

    def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
        for child in ast.iter_child_nodes(node):
            yield child
            if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
                yield from own_nodes(child)

    yields = any(isinstance(it, ast.Yield | ast.YieldFrom) for it in own_nodes(function))
    return yields or isinstance(function, ast.AsyncFunctionDef)


def test(condition: ast.expr, place: str) -> ast.expr:
    step = probe("step", f"?{place}", may_mutate(condition))
    return ast.copy_location(ast.BoolOp(ast.Or(), [step, condition]), condition)


def instrument_function(function: Function) -> None:
    has_docstring = ast.get_docstring(function) is not None
    docstring = function.body[:1] if has_docstring else []
    body = instrument(function.body[len(docstring):]) or [ast.Pass()]
    if not is_suspendable(function):
        body = [ast.Expr(probe("enter")), ast.Try(body, [], [], [ast.Expr(probe("leave"))])]
    function.body = docstring + body


def instrument_class(definition: ast.ClassDef) -> None:
    for member in definition.body:
        if isinstance(member, ast.FunctionDef | ast.AsyncFunctionDef):
            instrument_function(member)
        elif isinstance(member, ast.ClassDef):
            instrument_class(member)


def instrument_statement(statement: ast.stmt) -> ast.expr | None:
    """Instruments what is inside the statement, and gives the probe that goes before it."""
    place = place_of(statement)
    match statement:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            instrument_function(statement)
            return None
        case ast.ClassDef():
            instrument_class(statement)
            return probe("step", f"@{place}", True)
        case ast.Global() | ast.Nonlocal() | ast.Import() | ast.ImportFrom():
            return None
        case ast.Expr(value=ast.Constant()):
            return None

    if filling := filling_place(statement):
        return probe("step", f"@{filling}", True)

    before: ast.expr | None = None
    match statement:
        case ast.If() | ast.While():
            statement.test = test(statement.test, place)
        case ast.For():
            before = probe("step", f"@{place}", may_mutate(statement.iter))
            items = probe("each", f"?{place}", statement.iter)
            statement.iter = ast.copy_location(items, statement.iter)
        case ast.Match():
            before = probe("step", f"?{place}", True)
        case ast.Try() | ast.TryStar():
            pass
        case _:
            before = probe("step", f"@{place}", may_mutate(statement))

    clauses = getattr(statement, "handlers", []) + getattr(statement, "cases", [])
    for owner in [statement, *clauses]:
        for field in "body", "orelse", "finalbody":
            if hasattr(owner, field):
                setattr(owner, field, instrument(getattr(owner, field)))
    return before


def count_rounds(tree: ast.AST) -> None:
    """A comprehension has no steps, so its rounds are counted from what it goes over."""
    for node in ast.walk(tree):
        if isinstance(node, ast.comprehension):
            node.iter = ast.copy_location(probe("count", node.iter), node.iter)


def instrument(block: list[ast.stmt]) -> list[ast.stmt]:
    result: list[ast.stmt] = []
    for statement in block:
        if before := instrument_statement(statement):
            result.append(ast.copy_location(ast.Expr(before), statement))
        result.append(statement)
    return result
