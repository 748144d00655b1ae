"""The ziggurats on chosen blocks: every layer's edge and wedge, the tails, and the last try."""

import bisect
import math
from dataclasses import dataclass

import numpy as np
import pytest
from reference import ziggurat
from reference.ars import Position
from reference.ziggurat import LAYERS, SPARE, TRIES
from scipy import stats

ONES = 2**64 - 1
STEPS = 2**52  # of a unit
LAWS = {"normal": ziggurat.NORMAL, "exponential": ziggurat.EXPONENTIAL}
each_law = pytest.mark.parametrize("name", LAWS)


def block_of(step, layer=0):
    return step << 12 | layer << 1


CLEAR = block_of(STEPS * 5 // 8, 100)  # far inside its layer


def point(name, step, layer):
    u = (step + 0.5) / STEPS
    return (2 * u - 1 if name == "normal" else u) * LAWS[name].edges[layer]


def first_step_reaching(name, x, layer):
    return bisect.bisect_left(range(STEPS), x, key=lambda step: point(name, step, layer))


def mirrored(name, step):
    return (step, STEPS - 1 - step) if name == "normal" else (step,)


@dataclass(frozen=True)
class Rigged(Position):
    blocks: tuple = ()

    def block(self, j=0):
        return self.blocks[(self.first_j + j) // SPARE]


def values_of(library, name, cases):
    """Each case lists its first blocks, three to a try. The scalar and the vector kernels, by each
    of their readers, must give what the reference does."""
    rows = [(*case, *[CLEAR] * (3 * TRIES - len(case))) for case in cases]
    expected = [ziggurat.ziggurat(LAWS[name], Rigged(0, 0, blocks=row), 0, row[0]) for row in rows]
    size = 17 * len(rows)  # each case visits many lanes
    with library.rigged_by_position(rows):
        for _ in library.each_isa():
            for scale in (1.0, np.ones(size)):
                params = (0.0, scale) if name == "normal" else (scale,)
                np.testing.assert_array_equal(library.fill(name, size, *params), expected * 17)
    return expected


@each_law
def test_the_layers_have_equal_areas_and_close_at_the_top(name):
    x = np.array(LAWS[name].edges)
    density = np.exp(-(x**2) / 2 if name == "normal" else -x)
    np.testing.assert_allclose(x[1:-1] * np.diff(density[1:]), x[0] * density[1], 1e-11)
    assert len(x) == LAYERS + 1 and density[-1] == 1


@each_law
def test_each_side_of_every_edge(rigged_ars, name):
    cases = []
    for layer in range(LAYERS):
        first = first_step_reaching(name, LAWS[name].edges[layer + 1], layer)
        for step in (max(first - 1, 0), first, STEPS - 1):
            cases += [(block_of(side, layer), ONES, ONES) for side in mirrored(name, step)]
    assert 0 not in values_of(rigged_ars, name, cases)


@each_law
def test_every_wedge_accepts_just_the_points_under_the_density(rigged_ars, name):
    power, edges = LAWS[name].power, LAWS[name].edges
    cases, wanted = [], []
    for layer in range(1, LAYERS):
        outer, inner = edges[layer : layer + 2]
        step = first_step_reaching(name, inner + (outer - inner) * (0.2 + layer % 7 / 10), layer)
        step = mirrored(name, step)[-(layer % 2)]
        x = point(name, step, layer)
        rises = [math.expm1((outer**power - abs(y) ** power) / power) for y in (x, inner)]
        for factor in (0.8, 1 - 1e-9, 1 + 1e-9, 1.02):  # the bounds decide the outer two
            height = int(rises[0] / rises[1] * factor * STEPS)
            cases.append((block_of(step, layer), block_of(height)))
            wanted.append(x if factor < 1 else point(name, CLEAR >> 12, 100))
    assert values_of(rigged_ars, name, cases) == wanted


def test_the_exponentials_tail_is_an_exponential(rigged_ars):
    blocks = [0, 1, 2**40, 2**63, ONES]
    values = values_of(rigged_ars, "exponential", [(block_of(STEPS - 1), b) for b in blocks])
    beyond = np.array(values) - ziggurat.EXPONENTIAL.edges[1]
    np.testing.assert_allclose(np.exp(-beyond), [(b + 0.5) / 2**64 for b in blocks], 1e-13)


def test_the_normals_tail_accepts_just_the_points_under_the_density(rigged_ars):
    start = ziggurat.NORMAL.edges[1]
    cases, wanted = [], []
    for step, sign in ((0, -1), (STEPS - 1, 1)):
        for block in (2**63, 2**56, 2**45, 2**30):
            u = (block + 0.5) / 2**64
            x = start - math.log(u) / start
            odds = stats.norm.pdf(x) / (stats.norm.pdf(start) * u)  # the density over the hat
            for factor in (1 - 1e-7, 1 + 1e-7):
                cases.append((block_of(step), block, int(odds * factor * 2**64)))
                wanted.append(sign * x if factor < 1 else point("normal", CLEAR >> 12, 100))
    np.testing.assert_allclose(values_of(rigged_ars, "normal", cases), wanted, 1e-14)


@each_law
def test_every_try_has_its_own_blocks_and_the_last_is_taken(rigged_ars, name):
    def rejected(tries):
        return [block for t in range(tries) for block in (block_of(STEPS - 1, 1 + t), ONES, ONES)]

    cases = [(*rejected(tries), block_of(CLEAR >> 12, 100 + tries)) for tries in range(TRIES)]
    wanted = [point(name, CLEAR >> 12, 100 + tries) for tries in range(TRIES)]
    last = point(name, STEPS - 1, TRIES)
    assert values_of(rigged_ars, name, [*cases, rejected(TRIES)]) == [*wanted, last]


@each_law
def test_the_far_tail_fits(ars, name):
    law = {"normal": stats.halfnorm, "exponential": stats.expon}[name]
    start, size, seeds = LAWS[name].edges[1], 2**21, range(16)
    sizes = (abs(ars.fill(name, size, seed=seed)) for seed in seeds)
    tail = np.concatenate([x[x > start] for x in sizes])
    assert stats.binomtest(len(tail), size * len(seeds), law.sf(start)).pvalue > 1e-4
    assert stats.kstest(law.sf(tail) / law.sf(start), "uniform").pvalue > 1e-4
