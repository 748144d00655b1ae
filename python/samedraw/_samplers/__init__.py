"""Every sampler's signature, written once. A subclass says where the values come from.

`size`, `dtype` and `out` are NumPy's: with no size and scalar parameters the result is a Python
scalar, and with `out` it is `out`. Parameters broadcast over the result.
"""

from .base import Result
from .choosing import ChoosingSamplers
from .generated import CommonSamplers, CounterBasedSamplers
from .tuned import TunedSamplers

__all__ = ["CommonSamplers", "Samplers"]


class Samplers(CounterBasedSamplers[Result], ChoosingSamplers[Result], TunedSamplers[Result]):
    """All that a State has."""

    __slots__ = ()
