"""The calls that only the tests of choosing and of vectors need."""

import ctypes
from contextlib import contextmanager

import numpy as np
from library import DTYPES, TYPES, as_param

u64 = ctypes.c_uint64


class Chains(ctypes.Structure):
    _fields_ = (
        ("engine", ctypes.c_int),
        ("real_type", ctypes.c_int),
        ("count", ctypes.c_size_t),
        ("words", ctypes.c_void_p),
        ("rows", ctypes.c_void_p),
    )


def address(array):
    return ctypes.c_void_p(array.ctypes.data)


def weighted(lib, size, p, **options):
    return lib.fill("choice", size, dtype="i64", method="weighted", table=p, **options)


def categorical(lib, size, logits, **options):
    return lib.fill("categorical", size, dtype="i64", table=logits, **options)


def multinomial(lib, size, n, pvals):
    return lib.fill("multinomial", size, n, dtype="i64", table=pvals)


def distinct(lib, count, population, weights=None, state=None, out=None):
    out = np.empty(count, "i8") if out is None else out
    param = None if weights is None else as_param(weights)
    lib.check(
        lib.c.sdraw_rng_choose_distinct(
            ctypes.byref(state or lib.rng()),
            address(out),
            ctypes.c_size_t(count),
            u64(population),
            param and ctypes.byref(param),
        )
    )
    return out


def chains(lib, name, shape, *params, dtype="i64", table=None):
    """Row c comes from the seed c."""
    seeds, words = np.arange(shape[0], dtype="u8"), np.empty((shape[0], 3), "u8")
    states = ctypes.byref(Chains(count=shape[0], words=words.ctypes.data))
    lib.check(lib.c.sdraw_chains_seed(lib.rng().engine, address(seeds), None, states))
    code = TYPES.index(dtype)
    out = np.empty(shape, DTYPES[code])
    with lib.distribution(name, params, table=table) as distribution:
        sizes = (u64 * len(shape))(*shape)
        fill = lib.c.sdraw_chains_fill
        lib.check(fill(states, distribution, code, len(shape), sizes, address(out)))
    return out


@contextmanager
def lazy(lib, name, shape, *params, dtype="f64", table=None):
    """Yields a function that reads a range, or an array of positions, of seed 0's draw."""
    code = TYPES.index(dtype)
    draw = (u64 * 256)()

    def read(positions):
        out = np.empty(len(positions), DTYPES[code])
        count = ctypes.c_size_t(len(positions))
        if isinstance(positions, range):
            lib.check(lib.c.sdraw_read(draw, u64(positions.start), count, address(out)))
        else:
            lib.check(lib.c.sdraw_read_positions(draw, address(positions), count, address(out)))
        return out

    with lib.distribution(name, params, table=table) as distribution:
        sizes = (u64 * len(shape))(*shape)
        make = lib.c.sdraw_rng_draw
        lib.check(make(ctypes.byref(lib.rng()), distribution, code, len(shape), sizes, draw))
        yield read
