"""A covariance's factor, and the rule for which matrices have one."""

import math

from .choosing import sum_in_order
from .floats import clamp, divide

NUMPY_TOLERANCE = 1e-8


def dot(a, b):
    return sum_in_order(x * y for x, y in zip(a, b, strict=False))


def usual_tolerance(cov):
    return min(len(cov) + 64, 1024) * 2.0**-20


def largest_variance(cov):
    return max(0.0, *(cov[i][i] for i in range(len(cov))))


def unit_of(cov):
    return clamp(largest_variance(cov), 2.0**-1022, 1.0)


def attempt(cov, floor, tolerance):
    """A factor and its errors as (i, j, size), or None if the attempt fails."""
    size = len(cov)
    scales = [math.sqrt(max(cov[i][i], floor)) for i in range(size)]

    def scaled(x, i, j):
        return 0.0 if x == 0 else divide(divide(x, scales[i]), scales[j])

    c = [[0.0] * size for _ in cov]
    errors = []
    for i in range(size):
        for j in range(i + 1):
            c[i][j] = c[j][i] = scaled(cov[i][j], i, j)
            errors.append((i, j, abs(scaled(cov[i][j] - cov[j][i], i, j))))
            if errors[-1][2] > tolerance or abs(c[i][j]) > 1 + tolerance:
                return None

    rows, pivots = [[] for _ in cov], []
    left = {i: c[i][i] for i in range(size)}
    while left and (largest := max(left.values())) > (size + 8) * 2.0**-52:
        pivot = min(i for i in left if left[i] >= largest / 4)
        root = math.sqrt(left.pop(pivot))
        bound = root * math.sqrt(largest)
        residuals = {i: c[i][pivot] - dot(rows[i], rows[pivot]) for i in left}
        if any(abs(residual) > bound + tolerance for residual in residuals.values()):
            return None
        pivots.append(pivot)
        rows[pivot].append(root)
        for i, residual in residuals.items():
            errors.append((i, pivot, max(abs(residual) - bound, 0.0)))
            rows[i].append(clamp(residual, -bound, bound) / root)
            left[i] -= rows[i][-1] * rows[i][-1]
    remainder = [(i, j, abs(c[i][j] - dot(rows[i], rows[j]))) for i in left for j in left if j <= i]
    if any(error > tolerance for _, _, error in remainder):
        return None
    return (
        ([[entry * scales[i] for entry in row] for i, row in enumerate(rows)], pivots),
        [(i, j, error * scales[i] * scales[j]) for i, j, error in errors + remainder],
    )


def first_attempt(cov, dtype):
    """The first of the usual attempts that does not fail."""
    largest = largest_variance(cov)
    floors = [0.0, largest * 2.0**-20] + ([] if dtype == "f64" else [largest])
    return next(filter(None, (attempt(cov, floor, usual_tolerance(cov)) for floor in floors)), None)


def columns_of(matrix):
    return list(zip(*matrix, strict=True))


def semidefinite_part(cov, scales):
    """H, where the scaled matrix is X H with X orthogonal, in the units of `cov`."""
    size = len(cov)
    span = range(size)
    matrix = [[cov[i][j] / scales[i] / scales[j] for j in span] for i in span]
    most = max(abs(entry) for row in matrix for entry in row)
    x = [[entry / most / size if most else 0.0 for entry in row] for row in matrix]
    least = 2.0**-32 / clamp(most, 1.0, 2.0**32) / size
    while least < 1 - 2.0**-48:
        step = min(math.sqrt(3 / (1 + least + least * least)), 1.6)
        a, b = 1.5 * step, 0.5 * step * step * step
        columns = columns_of(x)
        t = [[a * (i == j) - b * dot(columns[i], columns[j]) for j in span] for i in span]
        x = [[dot(row, line) for line in t] for row in x]
        least *= a - b * least * least
    left, right = columns_of(x), columns_of(matrix)
    return [
        [dot(left[max(i, j)], right[min(i, j)]) * (scales[i] * scales[j]) for j in span]
        for i in span
    ]


def limit_at_own_scale(cov, narrow):
    epsilon = 2.0**-24 if narrow else 2.0**-53
    share = (1 + math.sqrt(len(cov)) / 4) / 32 if narrow else 1 / 64
    cancelled = all(math.fmod(row[i], epsilon / 2**11) == 0 for i, row in enumerate(cov))
    asymmetry = max(x - cov[j][i] for i, row in enumerate(cov) for j, x in enumerate(row))
    rounding = epsilon * 2**13 if cancelled else min(asymmetry, 2.0**-40)
    return max(max(abs(x) for row in cov for x in row) * share, rounding)


def factor(cov, dtype="f64"):
    """The rows of the factor and the pivot of each column, or None if the matrix is refused."""
    size = len(cov)
    narrow = dtype != "f64"
    rounding = {"f64": 2.0**-23, "f32": usual_tolerance(cov), "f16": 2.0**-9, "bf16": 2.0**-6}[
        dtype
    ]
    slack = 2.0**-23 if dtype == "f16" else 2.0**-28
    if narrow:
        slack += min(usual_tolerance(cov) * largest_variance(cov), 2.0**-21)
    deviations = [math.sqrt(max(cov[i][i], 0.0)) for i in range(size)]

    def allowed(i, j):
        return rounding * deviations[i] * deviations[j] + slack

    def is_within(tried, times):
        return tried and all(error <= allowed(i, j) * times for i, j, error in tried[1])

    own_limit = limit_at_own_scale(cov, narrow)

    def limit(i, j):
        extra = allowed(i, j) * (1 + math.sqrt(size) / 4 if i == j else 1) if narrow else 0
        return min(NUMPY_TOLERANCE + NUMPY_TOLERANCE * abs(cov[i][j]) + extra, own_limit)

    first = first_attempt(cov, dtype)
    near = is_within(first, 2.0**13)
    tried = first if near else attempt(cov, unit_of(cov), usual_tolerance(cov))
    if is_within(tried, 1):
        return tried[0]

    if dtype == "f32":
        rounding = 2.0**-20
    own_scales = [math.sqrt(max(cov[i][i], slack / rounding)) for i in range(size)]
    for scales in [own_scales] * narrow + [[1.0] * size]:
        h = semidefinite_part(cov, scales)
        if all(abs(h[i][j] - cov[i][j]) <= limit(i, j) for i in range(size) for j in range(size)):
            return (first if near else attempt(h, unit_of(h), math.inf))[0]
    return None


def cholesky(cov):
    """The factor without pivoting, or None for a matrix that is refused."""
    size = len(cov)
    deviations = [math.sqrt(max(cov[i][i], 0.0)) for i in range(size)]
    rows = [[0.0] * size for _ in cov]
    for i, row in enumerate(rows):
        for j in range(i + 1):
            allowed = 2.0**-20 * deviations[i] * deviations[j]
            residual = cov[i][j] - dot(row[:j], rows[j][:j])
            if not abs(cov[i][j] - cov[j][i]) <= allowed:
                return None
            if i == j and cov[i][i] > 0 and residual > (size + 8) * 2.0**-52 * cov[i][i]:
                row[j] = math.sqrt(residual)
            elif j < i and rows[j][j] > 0:
                row[j] = residual / rows[j][j]
            elif not abs(residual) <= allowed:
                return None
    return rows
