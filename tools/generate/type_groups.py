"""The groups of element types that Rust has as traits, and Go as constraints."""

from collections.abc import Sequence

_SIGNED = {"i8", "i16", "i32", "i64"}
_INTEGER = _SIGNED | {"u8", "u16", "u32", "u64"}
_SMALLEST_FIRST = {
    "Float": {"f32", "f64"},
    "AnyFloat": {"f32", "f64", "f16", "bf16"},
    "Word": {"u32", "u64"},
    "Signed": _SIGNED,
    "Integer": _INTEGER,
    "Discrete": _INTEGER | {"bool"},
}


def group_of(types: Sequence[str]) -> str | None:
    """The smallest group that has them all, or None for a single type."""
    if len(types) == 1:
        return None
    return next((name for name, all_ in _SMALLEST_FIRST.items() if all_ >= set(types)), "Element")
