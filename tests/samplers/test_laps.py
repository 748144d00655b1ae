"""Endless draws give the reference's values, across the ends of their laps."""

import ctypes

import numpy as np
import pytest
from choosing_calls import address, u64
from library import DTYPES, TYPES
from reference import ars, choosing, gamma, normals, threefry, vectors
from reference.endless import LONGEST, endless_value

COUNT = 12


@pytest.mark.parametrize(
    ("sampler", "dtype", "components", "params", "lap"),
    [
        (normals.normal, "f32", 0, {}, LONGEST),
        (gamma.gamma, "f64", 0, {"shape": 0.7}, LONGEST),
        (vectors.sphere, "f64", 3, {}, LONGEST - 1),
        (choosing.permuted_index, "i64", 0, {"n": 5}, 5),
    ],
)
def test_each_lap_has_its_own_child(each_engine, sampler, dtype, components, params, lap):
    lib, code = each_engine, TYPES.index(dtype)
    rng = lib.rng(42)
    state = ars.State.seeded(42) if lib.engine == "ars" else threefry.State(42)
    state.advance(3)
    lib.check(lib.c.sdraw_rng_advance(ctypes.byref(rng), u64(3)))
    values, out = (u64 * 2048)(), np.empty(COUNT, DTYPES[code])
    with lib.distribution(sampler.name, params.values()) as law:
        lib.check(lib.c.sdraw_rng_endless(ctypes.byref(rng), law, code, u64(components), values))
        for start in (0, lap - 4, 7 * lap - 4, 2**64 - COUNT, 1):
            lib.c.sdraw_endless_seek(values, u64(start))
            lib.check(lib.c.sdraw_next_many(values, ctypes.c_size_t(COUNT), address(out)))
            assert out.tolist() == [
                endless_value(sampler, state, dtype, start + i, components, **params)
                for i in range(COUNT)
            ]
    assert rng.words[2 if lib.engine == "ars" else 1] == 4
