"""What a release's pickles must go on giving. Run by a release, this writes its file of them.

Each entry is a pickle, and the dtype and values that the release itself then drew from it.
"""

import pickle
from pathlib import Path

import numpy as np
import samedraw as sd


def drawn_from(opened):
    if isinstance(opened, sd.Draw):
        return opened.read()
    if isinstance(opened, sd.Endless):
        return np.array([next(opened) for _ in range(3)])
    if isinstance(opened, np.random.BitGenerator):
        return opened.random_raw(3)
    if isinstance(opened, sd.RowStatus):
        return np.array(opened)
    if hasattr(opened, "__enter__"):
        with opened:
            return sd.random(3)
    return np.array((opened if callable(opened) else opened.random)(size=3))


def picklable():
    sources = {
        "ARS": lambda: sd.default_rng(42).advance(3),
        "ARS in float32": lambda: sd.default_rng("text", dtype="float32"),
        "ThreeFry": lambda: sd.State(42, counter=3),
        "Key": lambda: sd.Key(42).fold_in(1),
        "PCG32": lambda: sd.PCG32(42),
    }
    for name, make in sources.items():
        yield name, make()
        yield f"Draw of {name}", make().lazy.normal([1, 2], 3, size=(2, 2))
        yield f"BitGenerator of {name}", sd.BitGenerator(make())
        if name != "PCG32":
            yield f"Endless of {name}", make().endless.gamma(2.5)
    rng = sd.default_rng(1)
    yield "States of ARS", rng.split(2)
    yield "States of ThreeFry", sd.State(1, dtype="float32").split(4)[::2]
    yield "one of States", rng.split(2)[1]
    yield "Draw with a table", rng.lazy.multivariate_normal([0, 1], [[2, 1], [1, 2]], size=2)
    yield "Endless of vectors", rng.endless.dirichlet([1, 2, 3])
    yield "Endless with a table", rng.endless.choice(3, p=[1, 2, 3])
    yield "BitGenerator of a seed", sd.BitGenerator(42)
    yield "bit_generator", rng.bit_generator
    for wrap in (np.random.Generator, np.random.RandomState):
        yield f"NumPy's {wrap.__name__} on a bit_generator", wrap(rng.bit_generator)
        yield f"NumPy's {wrap.__name__} on a BitGenerator", wrap(sd.BitGenerator(rng))
    yield "sampler", rng.normal
    yield "module-level sampler", sd.normal
    yield "lazy samplers", rng.lazy.exponential
    yield "seeded", sd.seeded(5)
    yield "using", sd.using(rng)
    yield "RowStatus", sd.RowStatus.BAD_TOP_P


def entry(value):
    drawn_from(value)  # so that it is saved part of the way along
    saved = pickle.dumps(value, protocol=4)
    sd.set_seed(7)
    drawn = drawn_from(value)
    return saved, drawn.dtype.name, drawn.tolist()


if __name__ == "__main__":
    entries = {name: entry(value) for name, value in picklable()}
    name = f"made_by_{sd.__version__.replace('.', '_')}.pickle"
    Path(__file__).with_name(name).write_bytes(pickle.dumps(entries, protocol=4))
