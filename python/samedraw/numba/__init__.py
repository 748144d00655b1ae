"""Lets functions that Numba compiles draw, with the bits that they would get in Python.

States, endless draws, quantiles and the elementary functions all work inside `numba.njit`. There is
nothing here to call, and Numba imports this by itself when it first compiles. Import it only to
call `numba.typeof` on a state before then. docs/numba.md is the guide.
"""

from . import _elementary, _endless, _methods, _quantiles, _types

__all__: list[str] = []
_REGISTERED_BY_IMPORT = (_elementary, _endless, _methods, _quantiles, _types)


def init() -> None:
    """Numba's entry point. Importing the package has done the work."""
