"""States and endless draws inside Numba's compiled functions, with the bits of Python.

Numba imports this by itself when it first compiles. Import it to call `numba.typeof` before then.
"""

from . import _endless, _methods, _types

__all__: list[str] = []
_REGISTERED_BY_IMPORT = (_endless, _methods, _types)


def init() -> None:
    """Numba's entry point. Importing the package has done the work."""
