"""What a module's constructor does to its tensors, as far as its code shows.

`init_` is given a finished model, perhaps with no values, so the code is the only witness.
"""

from __future__ import annotations

import contextlib
import dis
import functools
import inspect
import itertools
import re
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple, cast

from torch import Tensor, nn

RESETS = ("reset_parameters", "_reset_parameters")
SHARED_RULE = "_init_weights"

_INITIALISERS = {name for name in dir(nn.init) if name.endswith("_") and not name.startswith("_")}
_INITIALISERS |= {"load_state_dict"}
_IN_PLACE = {name for name in dir(Tensor) if name.endswith("_") and not name.startswith("_")}
_IN_PLACE -= {"detach_", "requires_grad_", "share_memory_", "squeeze_", "unsqueeze_"}
_RANDOM = {
    *("rand", "randn", "randint", "randperm", "rand_like", "randn_like", "randint_like"),
    *("normal", "bernoulli", "multinomial", "sample"),
    *("normal_", "uniform_", "bernoulli_", "random_", "trunc_normal_", "orthogonal_"),
}
_WEIGHT = re.compile(r"(\w+_)?(weight|bias)(_[ih]h\w*)?|data|(named_)?parameters")
# The rules of these libraries do all that their constructors do.
_COMPLETE = ("torch.", "transformers.", "samedraw.")

Statement = list[dis.Instruction]
Path = tuple[str, ...]  # of attributes, from self


class Habits(NamedTuple):
    writes: set[Path]  # what it initialises outside the rules that init_ runs
    draws: bool  # it draws something that is no parameter
    resets_all: bool  # its _init_weights may call reset_parameters, and so undo a constructor
    calls: set[str]  # names that may be methods of the modules inside it


def _statements(code: CodeType) -> Iterator[Statement]:
    statement = []
    for instruction in dis.get_instructions(code):
        statement.append(instruction)
        if isinstance(instruction.argval, CodeType):
            yield from _statements(instruction.argval)
        if instruction.opname.startswith(("STORE", "POP_TOP", "RETURN")):
            yield statement
            statement = []


def _names(statement: Statement) -> set[str]:
    return {each.argval for each in statement if each.opcode in dis.hasname + dis.hasfree}


def _reads_a_weight(statement: Statement) -> bool:
    loads = (each.argval for each in statement if each.opname in ("LOAD_ATTR", "LOAD_METHOD"))
    return any(map(_WEIGHT.fullmatch, loads))


def _assigns_a_weight(statement: Statement, owner: type) -> bool:
    """As `layer.weight = Parameter(...)`, `p.data = ...` and `layer.bias[0] = ...` do."""
    *before, last = statement
    if last.opname in ("STORE_SUBSCR", "STORE_SLICE"):
        return _reads_a_weight(before)
    if last.opname != "STORE_ATTR" or not before or not _WEIGHT.fullmatch(last.argval):
        return False
    is_new = "Parameter" in _names(before)
    if before[-1].argval == "self":  # its own is its own, unless it inherits a layer's rule
        return is_new and _is_complete(getattr(owner, RESETS[0], None))
    return is_new or last.argval == "data" or any("=" in each.argrepr for each in before)


def _is_complete(function: object) -> bool:
    return str(getattr(function, "__module__", "")).startswith(_COMPLETE)


def _meanings(names: set[str], function: FunctionType, owner: type, rules: set[str]) -> list[Any]:
    """What those names may be, as its variables, as methods, or in the modules that it names."""
    variables = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):  # it has not been assigned
            variables[name] = cell.cell_contents
    found = [variables.get(name) for name in names]
    for module in [each for each in found if isinstance(each, ModuleType)]:
        found += map(vars(module).get, names)
    return found + [inspect.getattr_static(owner, name, None) for name in names - rules]


def _code_of(method: str, owner: type, rules: set[str]) -> Iterator[Statement]:
    """With the functions that it may call, but for the methods named in `rules`."""
    waiting, seen = [vars(each).get(method) for each in owner.__mro__], set()
    while waiting:
        function = waiting.pop()
        if isinstance(function, FunctionType | staticmethod | classmethod):
            function = inspect.unwrap(function)  # type: ignore[arg-type]
        if isinstance(function, FunctionType) and not (function in seen or _is_complete(function)):
            seen.add(function)
            statements = list(_statements(function.__code__))
            waiting += _meanings(set().union(*map(_names, statements)), function, owner, rules)
            yield from statements


def _target(statement: Statement) -> Path:
    """What the statement writes, or the whole module where that is not plain."""
    variables = [i for i, each in enumerate(statement) if each.opcode in dis.haslocal + dis.hasfree]
    if not variables or statement[-1].opname in ("STORE_SUBSCR", "STORE_SLICE"):
        return ()
    at = variables[-1 if statement[-1].opname == "STORE_ATTR" else 0]
    steps = itertools.takewhile(lambda each: each.opname.endswith("_ATTR"), statement[at + 1 :])
    return tuple(each.argval for each in steps) if statement[at].argval == "self" else ()


def habits_of(module: nn.Module, method: str = "__init__") -> Habits:
    return _habits(cast(type, type(module)), method)


@functools.lru_cache(1024)
def _habits(owner: type, method: str) -> Habits:
    in_rule = set[str]().union(*map(_names, _code_of(SHARED_RULE, owner, set())))
    rules = {*RESETS, SHARED_RULE} | in_rule & {"init_weights"}  # timm's ViT calls this from there
    statements = list(_code_of(method, owner, rules))
    # Without a parameter in sight, an operation in place is only making a mask or a table.
    writers = _INITIALISERS | (_IN_PLACE if any(map(_reads_a_weight, statements)) else set())
    writes, draws = set(), False
    for statement in statements:
        names = _names(statement)
        is_buffer = names & {"register_buffer", "Buffer"}
        is_value = statement[-1].opname.startswith("STORE") and not _reads_a_weight(statement)
        calls = names & (_INITIALISERS if is_value else writers)
        if not is_buffer and (calls or _assigns_a_weight(statement, owner)):
            writes.add(_target(statement))
        draws |= bool(names & _RANDOM) and not ("Parameter" in names or _reads_a_weight(statement))
    others = set[str]().union(*map(_names, statements)) - rules - set(dir(nn.Module))
    return Habits(writes, draws, RESETS[0] in in_rule, others)


def written_by_constructor(module: nn.Module, method: str = "__init__") -> Iterator[Tensor]:
    """The parameters that it may initialise in a way that init_ cannot run again."""
    habits = habits_of(module, method)
    for inner in itertools.islice(module.modules(), 1, None) if habits.calls else ():
        for kind in type(inner).__mro__:
            for name in habits.calls & vars(kind).keys():
                yield from written_by_constructor(inner, name)
    for path in habits.writes:
        target: Any = module
        for step in path:
            if isinstance(target, nn.Module) and not inspect.ismethod(getattr(target, step, None)):
                target = getattr(target, step, None)
        if isinstance(target, nn.Module):
            yield from target.parameters()
        elif isinstance(target, nn.Parameter):
            yield target
