"""A Sphinx extension: lists the samplers, formats docstrings, and warns of what is missing."""

import importlib
import inspect
import re
from collections.abc import Iterator
from typing import Any

import samedraw
from docutils.nodes import Node, document
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.domains.c import CDomain
from sphinx.environment import BuildEnvironment
from sphinx.ext.napoleon import Config
from sphinx.ext.napoleon.docstring import NumpyDocstring
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from . import outlines
from .headers import GENERATED, HEADERS

IMPORTED = ("samedraw", "samedraw.quantile", "samedraw.replay")
OUTLINED = ("samedraw.jax", "samedraw.jax.random", "samedraw.numba", "samedraw.torch")
SAMPLERS = sorted(name for name in samedraw.__all__ if inspect.ismethod(getattr(samedraw, name)))
NAME = re.compile(
    r"(?P<foreign>(?:NumPy|JAX|Python)'s )?(?<![^ (])`(?P<name>[A-Za-z][\w.]*)(\([^`()]*\))?`"
)
NAPOLEON: Any = Config(napoleon_use_param=False)
IN_FORMULAS = ("exp", "log")
C_NAME = re.compile(r"\b(?:sdraw|SDRAW)_\w+")
FOR_COMPILERS = re.compile(r"SDRAW_(API|INLINE\w*|SANITIZED|UNROLL)")
warn = logging.getLogger(__name__).warning


class Samplers(SphinxDirective):
    def run(self) -> list[Node]:
        rows = "".join(f"   ~State.{name}\n" for name in SAMPLERS)
        entries = "".join(f".. automethod:: State.{name}\n" for name in SAMPLERS)
        return self.parse_text_to_nodes(
            f".. autosummary::\n   :signatures: none\n\n{rows}\n{entries}"
        )


class SearchedC(CDomain):
    """Otherwise a search also finds each parameter of a function, and each enumerator twice."""

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        return (each for each in super().get_objects() if "." not in each[0] or each[2] == "member")


def format_docstring(_: Sphinx, __: str, name: str, thing: Any, ___: Any, lines: list[str]) -> None:
    if not any(lines):
        warn(f"{name} has no docstring")
    parameters = list(inspect.signature(thing).parameters) if callable(thing) else []

    def linked(found: re.Match[str]) -> str:
        first = found["name"].split(".")[0]
        if found["foreign"] or first in (*parameters, *IN_FORMULAS):
            return found[0]
        package = "samedraw." if first[0].isupper() and first in samedraw.__all__ else ""
        if name.startswith("samedraw.quantile.") and first in SAMPLERS:
            package = "samedraw.State."
        return f":py:obj:`{found[0][1:-1]} <{package}{found['name']}>`"

    # Napoleon's own extension would take all before a property's first colon for its type.
    lines[:] = NumpyDocstring(lines, NAPOLEON, what="function").lines()
    for number, line in enumerate(lines):
        line = NAME.sub(linked, GENERATED.sub("", line))
        lines[number] = re.sub(r"\b(docs/[\w-]+)\.md\b", r":doc:`\g<0> </\1>`", line)


def python_names() -> Iterator[str]:
    for module in map(importlib.import_module, IMPORTED + OUTLINED):
        for name in module.__all__:
            yield f"{module.__name__}.{name}"
            for base in getattr(getattr(module, name), "__mro__", ()):
                if base.__module__.startswith("samedraw"):
                    members = (member for member in vars(base) if not member.startswith("_"))
                    yield from (f"{module.__name__}.{name}.{member}" for member in members)


def check_names(_: Sphinx, env: BuildEnvironment) -> None:
    python = env.domains.python_domain
    for name in sorted(set(python_names()) - python.objects.keys()):
        # Every generator has State's samplers, which are described once.
        last = name.rpartition(".")[2]
        if last in SAMPLERS and (entry := python.objects.get(f"samedraw.State.{last}")):
            python.objects[name] = entry._replace(aliased=True)
        else:
            warn(f"{name} is public, but no page in tools/site/pages has it")
    described = {name for name, *_ in env.domains.c_domain.get_objects()}
    for header in HEADERS:
        for name in set(C_NAME.findall(header.read_text("utf-8"))) - described:
            if not FOR_COMPILERS.fullmatch(name):
                warn(f"{name} is in {header}, but not in the reference")


def check_comments(_: Sphinx, page: document) -> None:
    for entry in page.findall(addnodes.desc):
        if entry["domain"] == "c" and not entry[-1].astext():
            warn(f"{entry[0].astext()} has no comment")


def setup(app: Sphinx) -> None:
    for name in OUTLINED:
        outlines.install(name)
    app.add_domain(SearchedC, override=True)
    app.add_directive("samplers", Samplers)
    app.connect("autodoc-process-docstring", format_docstring)
    app.connect("doctree-read", check_comments)
    app.connect("env-check-consistency", check_names)
