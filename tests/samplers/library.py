"""The C library through ctypes, so that tests can load altered builds of it too."""

import copy
import ctypes
from contextlib import contextmanager

import numpy as np

TYPES = [
    "",
    "f32",
    "f64",
    "f16",
    "bf16",
    "u8",
    "u16",
    "u32",
    "u64",
    "i8",
    "i16",
    "i32",
    "i64",
    "bool",
]
DTYPES = ["", "f4", "f8", "f2", "u2", "u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", "?"]


class Param(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("rank", ctypes.c_int),
        ("scalar", ctypes.c_uint64),
        ("data", ctypes.c_void_p),
        ("shape", ctypes.c_void_p),
        ("strides", ctypes.c_void_p),
        ("on_device", ctypes.c_bool),
    )


class Distribution(ctypes.Structure):
    _fields_ = (("kind", ctypes.c_int), ("params", Param * 4), ("table", ctypes.c_void_p))


class Rng(ctypes.Structure):
    _fields_ = (
        ("engine", ctypes.c_int),
        ("real_type", ctypes.c_int),
        ("words", ctypes.c_uint64 * 3),
    )


def as_param(value):
    array = np.asarray(value)
    code = max(i for i, dtype in enumerate(DTYPES) if dtype and array.dtype == dtype)
    shape, strides = np.array(array.shape, "u8"), np.array(array.strides, "i8")
    param = Param(code, array.ndim, 0, array.ctypes.data, shape.ctypes.data, strides.ctypes.data)
    param.keep_alive = (array, shape, strides)
    return param


class Library:
    engine = "threefry"

    def __init__(self, path):
        self.c = ctypes.CDLL(str(path))
        self.c.sdraw_last_error.restype = ctypes.c_char_p

    def on(self, engine):
        """The same library, whose seeds are this engine's."""
        other = copy.copy(self)
        other.engine = engine
        return other

    def rng(self, seed=0):
        engine, rng = ctypes.c_int(), Rng()
        self.check(self.c.sdraw_find_engine(self.engine.encode(), ctypes.byref(engine)))
        self.check(self.c.sdraw_rng_seed(engine, ctypes.c_uint64(seed), ctypes.byref(rng)))
        return rng

    def check(self, status):
        if status:
            raise ValueError(self.c.sdraw_last_error().decode())

    def each_isa(self):
        """Selects each instruction set that this CPU has, the best one last."""
        for name in ("portable", "neon", "avx2", "avx512"):
            if self.c.sdraw_set_isa(name.encode()) == 0:
                yield name

    @contextmanager
    def distribution(self, name, params, method=None, table=None):
        kind = ctypes.c_int()
        self.check(self.c.sdraw_find(name.encode(), method and method.encode(), ctypes.byref(kind)))
        prepared = ctypes.c_void_p()
        if table is not None:
            values = as_param(table)
            self.check(self.c.sdraw_table_new(kind, ctypes.byref(values), ctypes.byref(prepared)))
        held = [as_param(value) for value in params]
        try:
            yield ctypes.byref(Distribution(kind, (Param * 4)(*held), prepared))
        finally:
            self.c.sdraw_table_free(prepared)

    def fill(self, name, size, *params, dtype="f64", seed=0, method=None, table=None, pcg32=None):
        """Draws from the seed, or from `pcg32`, a (state, inc) pair. bf16 comes as u16."""
        code = TYPES.index(dtype)
        out = np.empty(size, DTYPES[code])
        state = (ctypes.c_uint64 * 4)(*pcg32) if pcg32 else ctypes.byref(self.rng(seed))
        shape = (ctypes.c_uint64 * out.ndim)(*out.shape)
        fill = self.c.sdraw_pcg32_fill if pcg32 else self.c.sdraw_rng_fill
        with self.distribution(name, params, method, table) as distribution:
            data = ctypes.c_void_p(out.ctypes.data)
            self.check(fill(state, distribution, code, out.ndim, shape, data))
        return out

    def rig(self, even, odd=None):
        """In the rigged build: every block j is `even` or `odd`, as j is."""
        blocks = (ctypes.c_uint64 * 2).in_dll(self.c, "rigged_blocks")
        blocks[:] = even, even if odd is None else odd

    @contextmanager
    def rigged_by_position(self, rows):
        """In the rigged build: position i takes ARS's block j, for an even j, from item j // 512 of
        row i, and the rows repeat."""
        table = np.array(rows, "u8").T.copy()
        pointer = ctypes.c_void_p.in_dll(self.c, "rigged_table")
        ctypes.c_uint64.in_dll(self.c, "rigged_columns").value = len(rows)
        pointer.value = table.ctypes.data
        try:
            yield
        finally:
            pointer.value = None
            self.c.sdraw_set_isa(b"portable")
