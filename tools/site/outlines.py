"""Lets Sphinx read the subpackages for PyTorch, JAX and Numba where those are not installed.

Importing one hooks into its library, which a mock does not survive. So each is replaced by its
outline: the signatures and docstrings of its public names, read from the source.
"""

import __future__

import ast
import sys
from pathlib import Path
from types import ModuleType

Definition = ast.FunctionDef | ast.ClassDef


def _statements(path: Path) -> list[ast.stmt]:
    return ast.parse(path.read_bytes()).body


def _outline(node: Definition) -> Definition:
    kept = node.body[:1] if ast.get_docstring(node) else []
    if isinstance(node, ast.ClassDef):
        node.bases = []
        kept += [_outline(each) for each in node.body if isinstance(each, ast.FunctionDef)]
    node.body, node.decorator_list = [*kept, ast.Pass()], []
    return node


def install(name: str) -> None:
    folder = Path("python", *name.split("."))
    docstring, *rest = _statements(folder / "__init__.py")
    body, public = [docstring], []
    for node in rest:
        if isinstance(node, ast.ImportFrom) and node.level == 1 and node.module:
            names = [alias.name for alias in node.names]
            for each in _statements(folder / f"{node.module}.py"):
                if isinstance(each, Definition) and each.name in names:
                    body.append(_outline(each))
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            public = ast.literal_eval(node.value)
    tree = ast.fix_missing_locations(ast.Module(body, []))
    sys.modules[name] = module = ModuleType(name)
    exec(compile(tree, name, "exec", __future__.annotations.compiler_flag), vars(module))
    vars(module)["__all__"] = [each for each in public if hasattr(module, each)]
