"""ARS's standard normal and exponential: ziggurats of 1,024 layers."""

import decimal
import functools
import math
from dataclasses import dataclass
from decimal import Decimal

from .elementary import expm1, log
from .threefry import fine_open_unit_of, open_unit_of

LAYERS = 1024
TRIES = 16
SPARE = 512  # from one of a ziggurat's blocks to the next


@dataclass(frozen=True)
class Law:
    """The density exp(-x^power / power) for x >= 0, whose tail starts at `reach`."""

    power: int
    reach: str

    @functools.cached_property
    def edges(self):
        with decimal.localcontext(prec=50):
            x = Decimal(self.reach)
            height = (-(x**self.power) / self.power).exp()
            edges = [x + 1 / x ** (self.power - 1), x]
            area = edges[0] * height
            while len(edges) < LAYERS:
                height += area / edges[-1]
                energy = -height.ln()
                edges.append((2 * energy).sqrt() if self.power == 2 else energy)
            assert abs(height + area / edges[-1] - 1) < 1e-30
        return [*map(float, edges), 0.0]

    def fall(self, outer, x):
        """How far the logarithm of the density falls from x to `outer`."""
        return (outer - x) * (outer + x) * 0.5 if self.power == 2 else outer - x


NORMAL = Law(2, "4.039644109486292532031331469158637226694")
EXPONENTIAL = Law(1, "9.25616454426554368669752752862321625259")


def attempt(law, at, block):
    """The value of one try, and whether it is accepted."""
    layer = (block >> 1) % LAYERS
    outer, inner = law.edges[layer : layer + 2]
    u = open_unit_of(block)
    x = (2 * u - 1 if law is NORMAL else u) * outer
    if abs(x) < inner:
        return x, True
    if layer > 0:
        level = at.open_unit(SPARE) * expm1(law.fall(outer, inner))
        return x, level < expm1(law.fall(outer, abs(x)))
    step = -log(fine_open_unit_of(at.block(SPARE)))
    if law is EXPONENTIAL:
        return inner + step, True
    step /= inner
    accepted = step * step <= log(fine_open_unit_of(at.block(2 * SPARE))) * -2
    return math.copysign(inner + step, x), accepted


def ziggurat(law, at, j, first):
    """The variate of block j, whose first try starts from the block `first`."""
    for t in range(TRIES):
        own = at.offset(j + 3 * SPARE * t)
        x, accepted = attempt(law, own, own.block() if t else first)
        if accepted:
            break
    return x
