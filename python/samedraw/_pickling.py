"""What pickles of states name, and the leave that the default `torch.load` needs to call it.

That loader calls only what it has been told is safe, and so no method. These names must stay.
"""

from __future__ import annotations

import importlib.util
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_LOADER = "torch.serialization"


def _from_text(kind: Any, text: str, dtype: str) -> Any:
    return kind.parse(text, dtype)


def _from_words(kind: Any, words: bytes, engine: str, dtype: str) -> Any:
    return kind._from_bytes(words, engine, dtype)


_from_text.__module__ = _from_words.__module__ = "samedraw"


class _WhenTorchLoads:
    """A finder that waits for PyTorch, so that the order of a program's imports does not matter."""

    def __init__(self, safe: list[Any]) -> None:
        self._safe = safe

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        if name != _LOADER:
            return None
        sys.meta_path.remove(self)
        spec: Any = importlib.util.find_spec(name)
        execute = spec.loader.exec_module

        def execute_and_allow(module: ModuleType) -> None:
            del spec.loader.exec_module
            execute(module)
            _allow(module, self._safe)

        spec.loader.exec_module = execute_and_allow
        return spec  # type: ignore[no-any-return]


def _allow(loader: ModuleType, safe: list[Any]) -> None:
    if hasattr(loader, "add_safe_globals"):  # before PyTorch 2.4, the default allowed everything
        loader.add_safe_globals(safe)


def allow_in_torch_load(*classes: type) -> None:
    safe = [_from_text, _from_words, *classes]
    if _LOADER in sys.modules:
        _allow(sys.modules[_LOADER], safe)
    else:
        sys.meta_path.insert(0, _WhenTorchLoads(safe))
