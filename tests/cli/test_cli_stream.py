"""Each layout, against the reference used as a program would use the library."""

from functools import cache
from statistics import NormalDist

import numpy as np
import pytest
from reference.pcg32 import Next, Pcg32
from reference.threefry import Position, State
from running import integers, lines, output

SEED = 2**64 - 5  # consecutive seeds wrap
COUNT = 140_001  # more than one piece of either type
CHECKED = [*range(130), *range(130, COUNT, 997), 65_535, 65_536, 131_071, 131_072, COUNT - 1]


def value(state, i=0):
    return Position(state.fresh_key(), i)


@cache
def fork_chain():
    state, values = State(SEED), []
    for _ in range(COUNT):
        values.append(value(state))
        state = State(state.fresh_key())
    return values


def pcg32_value(rng, outputs):
    rng.advance(outputs)
    return Next(rng)


LAYOUTS = {
    "draw": lambda i, words: value(State(SEED), i),
    "calls": lambda i, words: value(State(SEED, i)),
    "seeds": lambda i, words: value(State((SEED + i) % 2**64)),
    "split": lambda i, words: value(State(value(State(SEED), i % 64).block()), i // 64),
    "derive": lambda i, words: value(State(SEED).derive(i % 64), i // 64),
    "forks": lambda i, words: fork_chain()[i],
    "draw --engine pcg32": lambda i, words: pcg32_value(Pcg32.seeded(SEED), i * words),
    "purposes --engine pcg32": lambda i, words: pcg32_value(
        Pcg32.stream(SEED, 1 + i % 5), i // 5 * words
    ),
}


@pytest.mark.parametrize("words", [1, 2])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout(layout, words):
    raw = output(f"stream --layout {layout} --dtype u{32 * words} -n {COUNT} --seed {SEED}")
    got = np.frombuffer(raw, f"<u{4 * words}")
    sources = [LAYOUTS[layout](i, words) for i in CHECKED]
    assert len(got) == COUNT
    assert got[CHECKED].tolist() == [at.word() if words == 1 else at.block() for at in sources]


@pytest.mark.parametrize(
    "start, first",
    [
        ("--seed -1", State(2**32 - 1)),
        (f"--state {State(7, 9)}", State(7, 9)),
        ("--seed 7 --derive a", State(7).derive("a")),
    ],
)
def test_seeds_from_other_starts(start, first):
    want = [value(State(first.key + i, first.counter)).word() for i in range(3)]
    assert integers(f"stream --layout seeds -n 3 --format text {start}") == want


@pytest.mark.parametrize("engine", ["threefry", "pcg32"])
def test_normals_mapped_back_to_uniforms(engine):
    start = f"--engine {engine} --seed 1"
    got = np.frombuffer(output(f"stream --layout normals -n {COUNT} {start}"), "<u4")
    normals = lines(f"normal -n {2**48} --slice :{COUNT} {start}")
    want = [2**32 * NormalDist().cdf(float(normals[i])) - 0.5 for i in CHECKED]
    assert got[CHECKED].tolist() == pytest.approx(want, abs=0.501)
