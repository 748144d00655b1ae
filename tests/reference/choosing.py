"""Choosing indices: with and without weights, with and without replacement."""

import bisect
import functools
import itertools
import math
from dataclasses import dataclass
from fractions import Fraction

from .draws import Table, elementwise, operation
from .elementary import exp, log1p
from .pcg32 import Next
from .variates import fine_open_unit


def sum_in_order(terms):
    """Python's own `sum` compensates for rounding."""
    return functools.reduce(lambda total, term: total + term, terms, 0.0)


def relative(weights):
    most = max(weights)
    return [abs(weight) / most for weight in weights]


@dataclass
class Odds:
    shares: list[float]
    thresholds: list[int]


def odds_of(relative_weights):
    total = sum_in_order(relative_weights)
    shares = [weight / total for weight in relative_weights]
    units = itertools.accumulate(round(share * 2.0**95) for share in shares)
    return Odds(shares, [running >> 32 for running in units])


def softmax(logits):
    most = max(logits)
    return odds_of([exp(logit - most) for logit in logits])


@elementwise(method="uniform", number=int)
def choice(at, a):
    return at.below(a)


@elementwise("choice", "weighted", table=Table("p", lambda p: odds_of(relative(p))))
def weighted_choice(at, p):
    return bisect.bisect_right(p.thresholds, at.block() * p.thresholds[-1] >> 64)


@elementwise(table=Table("logits", softmax))
def categorical(at, logits):
    if not isinstance(at, Next):
        return weighted_choice(at, logits)
    u = at.unit()
    for index, running in enumerate(itertools.accumulate(logits.shares)):
        if running > u:
            return index
    return max(index for index, share in enumerate(logits.shares) if share > 0)


def grid_of(n):
    """The length of a row, and the number of rounds."""
    bits = max(n - 1, 1).bit_length()
    return 2 ** (bits // 2), min(384 // bits**2 + 4, 48)


@elementwise(number=int)
def permuted_index(at, n):
    width, rounds = grid_of(n)
    row, column = divmod(at.i, width)
    for t in range(rounds):
        length = len(range(column, n, width))
        row = (row + (at.moved(column).block(2 * t) * length >> 64)) % length
        length = min(width, n - row * width)
        column = (column + (at.moved(row).block(2 * t + 1) * length >> 64)) % length
    return row * width + column


def arrival_time(at, weight):
    """exponential / weight, rounded to 53 bits but with no limit on the exponent."""
    fraction, exponent = math.frexp(weight)
    return Fraction(-log1p(-fine_open_unit(at, 0)) / fraction) / Fraction(2) ** exponent


@operation()
def choose_distinct(draw, population, weights=None):
    at = draw.source.call()
    if weights is not None:
        times = [(arrival_time(at(i), w), i) for i, w in enumerate(weights) if w > 0]
        return [i for _, i in sorted(times)[: draw.length]]
    items = {}
    for t in range(draw.length):
        other = t + at(t).below(population - t)
        items[t], items[other] = items.get(other, other), items.get(t, t)
    return [items[t] for t in range(draw.length)]
