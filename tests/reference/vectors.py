"""The samplers whose values are the components of vectors."""

import math

from .ars import is_ars
from .choosing import relative, sum_in_order
from .covariances import cholesky, dot, factor
from .discrete import count_good, count_successes
from .draws import Table, flat, operation, vectorwise
from .elementary import exp
from .floats import divide
from .gamma import gamma_core
from .variates import log_unit, standard_normal

EXP_MINUS_64 = float.fromhex("0x1.969d47321e4ccp-93")


@vectorwise()
def sphere(ats):
    normals = [standard_normal(at, 0) for at in ats]
    length = math.sqrt(sum_in_order(z * z for z in normals))
    return [z / length for z in normals]


def core_and_boost(at, alpha):
    """The boost is in units of 2^100."""
    if alpha < 1:
        return gamma_core(at, abs(alpha)), divide(log_unit(at, 62), abs(alpha) * 2.0**100)
    if alpha > 2.0**900:
        return gamma_core(at, alpha * EXP_MINUS_64), 2.0**-94
    return gamma_core(at, alpha), 0.0


@vectorwise()
def dirichlet(ats, alpha):
    parts = [core_and_boost(at, one) for at, one in zip(ats, alpha, strict=True)]
    peak = max(boost for _, boost in parts)
    terms = [core * exp((boost - peak) * 2.0**100) for core, boost in parts]
    total = sum_in_order(terms)
    return [term / total for term in terms]


def left_size(count):
    """The largest power of two below a group's size."""
    return 2 ** ((count - 1).bit_length() - 1)


def group_weight(weights):
    if len(weights) == 1:
        return weights[0]
    middle = left_size(len(weights))
    return group_weight(weights[:middle]) + group_weight(weights[middle:])


def share_out(ats, trials, weights):
    if trials == 0 or len(weights) == 1:
        return [trials] * len(weights)
    middle = left_size(len(weights))
    left, right = group_weight(weights[:middle]), group_weight(weights[middle:])
    share = min(left, right) / (left + right)
    lighter = count_successes(ats[middle], float(trials), share, left < right)
    on_left = lighter if left < right else trials - lighter
    return [
        *share_out(ats[:middle], on_left, weights[:middle]),
        *share_out(ats[middle:], trials - on_left, weights[middle:]),
    ]


@vectorwise(table=Table("pvals", relative))
def multinomial(ats, n, pvals):
    return share_out(ats, int(n[0]), pvals)


def take_from(ats, sample, colors):
    if sample == 0 or len(colors) == 1:
        return [sample] * len(colors)
    middle = left_size(len(colors))
    left, right = colors[:middle], colors[middle:]
    on_left = count_good(ats[middle], sum(left), sum(right), float(sample), False)
    return take_from(ats[:middle], on_left, left) + take_from(ats[middle:], sample - on_left, right)


@vectorwise(table=Table("colors"))
def multivariate_hypergeometric(ats, nsample, colors):
    return take_from(ats, int(nsample[0]), colors)


@vectorwise(table=Table("cov", factor, rank=2))
def multivariate_normal(ats, cov, mean=None):
    rows, pivots = cov
    normals = [standard_normal(ats[p if is_ars(ats[0]) else t], 0) for t, p in enumerate(pivots)]
    means = mean or [0.0] * len(ats)
    return [centre + dot(row, normals) for centre, row in zip(means, rows, strict=True)]


@vectorwise("multivariate_normal", "factor", table=Table("factor", rank=2))
def factored_normal(ats, factor, mean=None):
    return multivariate_normal(ats, (factor, range(len(ats))), mean)


@operation("cholesky")
def cholesky_factor(draw, cov):
    return flat(cholesky([list(map(float, row)) for row in cov]))
