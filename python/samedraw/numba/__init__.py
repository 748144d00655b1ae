"""States, endless draws, quantiles and elementary functions in Numba, with Python's bits.

Numba imports this by itself when it first compiles. Import it to call `numba.typeof` before then.
"""

from . import _elementary, _endless, _methods, _quantiles, _types

__all__: list[str] = []
_REGISTERED_BY_IMPORT = (_elementary, _endless, _methods, _quantiles, _types)


def init() -> None:
    """Numba's entry point. Importing the package has done the work."""
