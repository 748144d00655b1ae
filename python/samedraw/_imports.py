"""Waiting for another library to be imported, so that the order of imports does not matter."""

from __future__ import annotations

import importlib.util
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_waiting: dict[str, Callable[[ModuleType], None]] = {}


class _Finder:
    """Lets the other finders find a module that is waited for, and adds a step to its loading."""

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        if name not in _waiting:
            return None
        action = _waiting.pop(name)  # or the search would come back here
        try:
            spec: Any = importlib.util.find_spec(name)
        finally:
            _waiting[name] = action
        if spec is not None:
            spec.loader = _Loader(spec.loader)
        return spec  # type: ignore[no-any-return]


class _Loader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _waiting.pop(module.__name__)(module)


def when_imported(name: str, action: Callable[[ModuleType], None]) -> None:
    """Calls `action(module)` once: now, or when something else has imported it."""
    if name in sys.modules:
        action(sys.modules[name])
    else:
        _waiting[name] = action


sys.meta_path.insert(0, _Finder())
