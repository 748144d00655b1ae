"""What pickles of states name, and the leave that the default `torch.load` needs to call it.

That loader calls only what it has been told is safe, and so no method. These names must stay.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from ._imports import when_imported


def _from_text(kind: Any, text: str, dtype: str) -> Any:
    return kind.parse(text, dtype)


def _from_words(kind: Any, words: bytes, engine: str, dtype: str) -> Any:
    return kind._from_bytes(words, engine, dtype)


def _from_parts(parts: tuple[Any, ...]) -> Any:
    """For bit generators, of whose pickles NumPy 1.26 keeps only the first argument."""
    kind, *arguments = parts
    return kind(*arguments)


_from_parts.__module__ = _from_text.__module__ = _from_words.__module__ = "samedraw"


def allow_in_torch_load(*classes: type) -> None:
    def allow(loader: ModuleType) -> None:
        if hasattr(loader, "add_safe_globals"):  # before PyTorch 2.4, everything was allowed
            loader.add_safe_globals([_from_text, _from_words, *classes])

    when_imported("torch.serialization", allow)
