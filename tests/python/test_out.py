"""`out`: any writable array."""

import array
import sys
import tracemalloc
import types

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import CALLS, same

needs_dlpack_1 = pytest.mark.skipif(
    np.lib.NumpyVersion(np.__version__) < "2.1.0", reason="NumPy stands in for the exporter"
)


class OnlyDLPack:
    def __init__(self, values, device=1):
        self.values, self.device, self.shape = values, device, values.shape

    def __dlpack__(self, **options):
        return self.values.__dlpack__(**options)

    def __dlpack_device__(self):
        return (self.device, 0)


class OldDLPack(OnlyDLPack):
    def __dlpack__(self):
        return self.values.__dlpack__()


LAYOUTS = {
    "dense": lambda: np.zeros((4, 6)),
    "fortran": lambda: np.zeros((4, 6), order="F"),
    "strided": lambda: np.zeros((8, 18))[::-2, 1::3],
    "swapped": lambda: np.zeros((4, 6), np.dtype("f8").newbyteorder()),
    "unaligned": lambda: np.zeros(193, np.uint8)[1:].view("f8").reshape(4, 6),
    "field": lambda: np.zeros((4, 6), [("tag", "u1"), ("x", "f8")])["x"],
    "subclass": lambda: np.ma.zeros((4, 6)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "fill",
    [
        lambda **how: sd.State(1).normal(**how),
        lambda **how: sd.PCG32(1).uniform(np.arange(6.0), 9, **how),
        lambda **how: sd.State(1).lazy.normal(size=(4, 6), dtype=float).read(out=how.get("out")),
    ],
)
def test_any_layout_gets_the_same_values(layout, fill):
    out = LAYOUTS[layout]()
    assert fill(out=out) is out
    assert np.array_equal(out, fill(size=(4, 6), dtype=float))


def test_a_strided_out_leaves_its_gaps_alone():
    block = np.zeros((3, 4), np.int16)
    sd.PCG32(1).integers(1, 9, out=block[:, ::2])
    assert same(block[:, ::2], sd.PCG32(1).integers(1, 9, (3, 2), np.int16))
    assert not block[:, 1::2].any()


@pytest.mark.parametrize(("name", "params"), CALLS)
def test_every_sampler_takes_out(name, params):
    expected = getattr(sd.State(1), name)(size=(2, 5), **params)
    for size in (None, (2, 5)):
        out = np.empty_like(expected)
        assert getattr(sd.State(1), name)(size=size, out=out, **params) is out
        assert same(out, expected)


def test_memory_maps_and_buffers(tmp_path):
    expected = sd.State(1).random(10)
    mapped = np.memmap(tmp_path / "values", np.float64, "w+", shape=10)
    sd.State(1).random(out=mapped).flush()
    assert (tmp_path / "values").read_bytes() == expected.tobytes()
    assert sd.State(1).random(out=array.array("d", [0] * 10)).tobytes() == expected.tobytes()


@needs_dlpack_1
@pytest.mark.parametrize("layout", ["dense", "fortran", "strided"])
def test_dlpack(layout):
    values = LAYOUTS[layout]()
    references = sys.getrefcount(values)
    sd.State(1).normal(out=OnlyDLPack(values))
    assert np.array_equal(values, sd.State(1).normal(size=(4, 6), dtype=float))
    assert sys.getrefcount(values) == references


@needs_dlpack_1
def test_dlpack_memory_that_may_be_read_only_is_refused():
    frozen = np.zeros(3)
    frozen.flags.writeable = False
    for out in (OnlyDLPack(frozen), OldDLPack(np.zeros(3))):
        with pytest.raises(ValueError, match="out is read-only"):
            sd.State(1).normal(out=out)
        assert not out.values.any()


@pytest.mark.parametrize("wrap", [np.asarray, pytest.param(OnlyDLPack, marks=needs_dlpack_1)])
def test_a_contiguous_out_needs_no_copy(wrap):
    values = np.empty(10**6)
    tracemalloc.start()
    sd.State(1).uniform(np.zeros(1), out=wrap(values))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < values.nbytes / 100


@pytest.mark.parametrize("view", [lambda x: x, lambda x: x[::-1], lambda x: x[:1]])
def test_out_may_overlap_a_parameter(view):
    x = np.arange(5000.0)
    expected = sd.State(1).normal(view(x).copy(), size=5000, dtype=float)
    assert same(sd.State(1).normal(view(x), out=x), expected)


def test_an_out_on_a_device_goes_to_the_gpu_module(monkeypatch):
    calls = []
    fake = types.SimpleNamespace(fill=lambda *arguments: calls.append(arguments))
    monkeypatch.setattr(sd, "_cuda", fake, raising=False)
    rng, out, mean, cov = sd.State(1), OnlyDLPack(np.empty((4, 2)), device=2), [0, 1], np.eye(2)
    assert rng.multivariate_normal(mean, cov, out=out) is out
    assert rng.lazy.uniform(1, 2, size=(9, 9)).read(np.s_[:4, 3:5], out=out) is out

    source, kind, params, table, *rest = calls[0]
    assert (source, kind.name, params) == (rng, "multivariate_normal", (mean,))
    assert table is cov
    assert rest == [None, (4, 2), out, None]
    source, kind, *rest = calls[1]
    assert (source._get(), kind.name) == ((1, 0), "uniform")
    assert rest == [(1, 2), None, "float64", (9, 9), out, (range(4), range(3, 5))]
