"""A language model's next token, from a row of logits."""

import functools
import itertools
import math

from .choosing import sum_in_order
from .draws import as_floats, operation
from .elementary import exp, log, log1p
from .pcg32 import Next, Pcg32
from .threefry import fine_open_unit_of

LANES = 16


def sum_in_lanes(terms):
    return sum_in_order(sum_in_order(terms[lane::LANES]) for lane in range(LANES))


class Row:
    def __init__(self, logits, temperature):
        self.logits, self.temperature = logits, temperature
        allowed = (i for i, logit in enumerate(logits) if logit > -math.inf)
        self.ranks = sorted(allowed, key=lambda i: (-logits[i], i))

    def scaled(self, i):
        return (self.logits[i] - self.logits[self.ranks[0]]) / self.temperature

    @functools.cached_property
    def all_weights(self):
        return [exp(self.scaled(i)) for i in range(len(self.logits))]

    def weights(self, ids):
        """In order of id, with 0 for the tokens that are not among `ids`."""
        ids = set(ids)
        return [weight if i in ids else 0.0 for i, weight in enumerate(self.all_weights)]


def nucleus_in_order(row, ranks, top_p):
    total = sum_in_order(row.weights(ranks))
    sums = itertools.accumulate(row.all_weights[i] / total for i in ranks)
    return next((ranks[:n] for n, running in enumerate(sums, 1) if running >= top_p), ranks)


def nucleus_in_lanes(row, ranks, top_p):
    total = sum_in_lanes(row.weights(ranks))
    for n in range(1, len(ranks)):
        if sum_in_lanes(row.weights(ranks[:n])) / total >= top_p:
            return ranks[:n]
    return ranks


def kept_ids(row, nucleus, top_k=0, top_p=1.0, min_p=0.0):
    ranks = row.ranks[:top_k] if top_k > 0 else row.ranks
    if top_p < 1:
        ranks = nucleus(row, ranks, top_p)
    return sorted(i for i in ranks if row.scaled(i) >= log(float(min_p)))


def invert(row, kept, u):
    total = sum_in_order(row.weights(kept))
    sums = itertools.accumulate(row.all_weights[i] / total for i in kept)
    return next((i for i, running in zip(kept, sums, strict=True) if running > u), kept[-1])


def gumbel_noise(at):
    return -log(-log1p(-fine_open_unit_of(at.word(0) << 32 | at.word(1))))


def next_tokens(source, count, logits, temperature=1.0, **filters):
    """The tokens of `count` calls on one row."""
    row = Row(logits, temperature)
    if isinstance(source, Pcg32):
        if temperature == 0:
            return row.ranks[:1] * count
        kept = kept_ids(row, nucleus_in_order, **filters)
        return [invert(row, kept, Next(source, "f64").unit()) for _ in range(count)]
    calls = [source.call() for _ in range(count)]
    if temperature == 0:
        return row.ranks[:1] * count
    kept = kept_ids(row, nucleus_in_lanes, **filters)
    return [max(kept, key=lambda i: row.scaled(i) + gumbel_noise(at(i))) for at in calls]


@operation()
def sample_logits(draw, logits, **settings):
    return next_tokens(draw.source, draw.length, as_floats(logits), **settings)


@operation("sample_logits", "logprob")
def logprob(draw, logits, **settings):
    row = Row(as_floats(logits), 1.0)
    add = sum_in_order if isinstance(draw.source, Pcg32) else sum_in_lanes
    log_total = log(add(row.all_weights))
    return [(row.scaled(i) + 0.0) - log_total for i in sample_logits(draw, logits, **settings)]
