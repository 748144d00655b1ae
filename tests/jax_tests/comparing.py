"""Eager runs are the expected values here; tests/python holds those to the reference."""

import jax
import numpy as np
import samedraw as sd
import samedraw.jax as sdj


class Engine:
    """The engine under test, which the fixture each_engine sets."""

    name = "threefry"

    @classmethod
    def calls_of_a_normal(cls):
        return {"threefry": 2, "ars": 1}[cls.name]


def state(seed, **options):
    return sd.State(seed, engine=Engine.name, **options)


def assert_same(compiled, eager):
    """The same bits, but that JAX's type stands for a Python scalar, and int32 for int64."""
    assert jax.tree.structure(compiled) == jax.tree.structure(eager)
    for ours, expected in zip(jax.tree.leaves(compiled), jax.tree.leaves(eager), strict=True):
        if isinstance(expected, sd.State | sd.States):
            assert type(ours) is type(expected)
            assert ours == expected
            continue
        ours, wanted = np.asarray(ours), np.asarray(expected)
        if isinstance(expected, float | int) or (ours.dtype, wanted.dtype) == ("int32", "int64"):
            assert ours.tolist() == wanted.tolist()
        else:
            assert (ours.shape, ours.dtype) == (wanted.shape, wanted.dtype)
            assert ours.tobytes() == wanted.tobytes()


def fresh(tree):
    return jax.tree.map(lambda x: x.copy() if isinstance(x, sd.State | sd.States) else x, tree)


def assert_as_eager(function, *args, eager=None):
    """Two calls give the same results, and leave the arguments and the global state the same."""
    runs, start = [], sd.get_state()
    for run in (sdj.jit(function), eager or function):
        given = fresh(args)
        sd.set_state(start)
        runs.append((run(*given), run(*given), given, sd.get_state()))
    assert_same(*runs)


def counting_traces(function):
    def counted(*args, **keywords):
        compiled.traces += 1
        return function(*args, **keywords)

    compiled = sdj.jit(counted)
    compiled.traces = 0
    return compiled
