"""The samplers of vectors that take NumPy's tuning arguments."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from .._arguments import Out, Size
from .base import BaseSamplers, Result

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike


class TunedSamplers(BaseSamplers[Result]):
    __slots__ = ()

    def multivariate_hypergeometric(
        self,
        colors: ArrayLike,
        nsample: ArrayLike,
        size: Size = None,
        method: Literal["marginals", "count"] = "marginals",
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Counts of each colour among `nsample` items taken without replacement."""
        return self._sample("multivariate_hypergeometric", size, dtype, out, nsample, colors)
