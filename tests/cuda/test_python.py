"""`out=` on a GPU, with CuPy and PyTorch or with their stand-ins. tools/gpu-check runs these."""

import guides
import numpy as np
import pytest
import samedraw as sd
from samedraw._stochastic_round import round_box


class CuPy:
    def __init__(self):
        self.module = pytest.importorskip("cupy", exc_type=ImportError)

    def to_device(self, array):
        return self.module.asarray(array)

    def to_host(self, array):
        return array.get()

    def side_stream(self):
        return self.module.cuda.Stream(non_blocking=True)

    def capture(self, work):
        """Records `work` in a graph, and returns what runs it."""
        with self.side_stream() as stream:
            stream.begin_capture()
            try:
                work()
            finally:
                graph = stream.end_capture()
        return lambda: (graph.launch(stream), stream.synchronize())


class Torch:
    def __init__(self):
        self.module = pytest.importorskip("torch", exc_type=ImportError)
        if not self.module.cuda.is_available():
            pytest.skip("this PyTorch has no CUDA")

    def to_device(self, array):
        return self.module.from_numpy(np.array(array)).to("cuda")

    def to_host(self, tensor):
        return tensor.cpu().numpy()

    def side_stream(self):
        return self.module.cuda.stream(self.module.cuda.Stream())

    def capture(self, work):
        graph = self.module.cuda.CUDAGraph()
        with self.module.cuda.graph(graph):
            work()
        return graph.replay


@pytest.fixture(params=[CuPy, Torch])
def gpu(request):
    return request.param()


@pytest.fixture
def other(gpu):
    return Torch() if isinstance(gpu, CuPy) else CuPy()


def same(a, b):
    return a.shape == b.shape and a.dtype == b.dtype and a.tobytes() == b.tobytes()


CALLS = [
    ("normal", (1.0, 2.0), "float32"),
    ("normal", (np.arange(7.0), 2), "float64"),
    ("uniform", (-1, np.arange(5)[:, None]), "float16"),
    ("bernoulli", (np.linspace(0, 1, 7),), "bool"),
    ("exponential", (), "float32"),
    ("categorical", (np.arange(21.0).reshape(7, 3) % 4,), "int64"),
]
COUNTER_BASED_CALLS = [
    ("gamma", (np.arange(1.0, 8.0) / 3,), "float32"),
    ("binomial", (np.arange(7) * 40, 0.3), "int64"),
    ("integers", (-5, np.arange(7)), "int8"),
]
CHAINS = [lambda seed: sd.default_rng(seed).split(5), lambda seed: sd.State(seed).split(9)[::2]]


@pytest.mark.parametrize("params_on_gpu", [False, True])
@pytest.mark.parametrize("source", [sd.default_rng, sd.State, sd.Key, sd.PCG32, *CHAINS])
def test_out_gets_the_cpu_s_values_and_state(gpu, source, params_on_gpu):
    on_cpu, on_gpu = source(7), source(7)
    for name, params, dtype in CALLS + (COUNTER_BASED_CALLS if source is not sd.PCG32 else []):
        expected = getattr(on_cpu, name)(*params, out=np.empty((5, 7), dtype))
        out = gpu.to_device(np.zeros((5, 7), dtype))
        moved = [gpu.to_device(p) if params_on_gpu and np.ndim(p) else p for p in params]
        assert getattr(on_gpu, name)(*moved, out=out) is out
        assert same(gpu.to_host(out), expected), name
        assert on_gpu == on_cpu


def test_chains_stay_where_they_were_after_an_invalid_parameter(gpu):
    chains = sd.default_rng(1).split(3)
    with pytest.raises(ValueError, match=r"scale.*\(1,\)"):
        chains.exponential(gpu.to_device(BAD), out=gpu.to_device(np.zeros(3)))
    assert not chains.counters.any()


def test_stochastic_rounding():
    gpu, x = Torch(), sd.default_rng(1).normal(size=(5, 67), dtype="float32")
    expected = np.empty(x.shape, "float16")
    bits = sd.default_rng(2)._draw("bits", (9, 70), "uint32", ())
    bits.round(((3, 5, 1), (2, 67, 1)), x.ctypes.data, "float16", expected)
    out = gpu.to_device(np.zeros_like(expected))
    round_box(sd.default_rng(2), gpu.to_device(x), (9, 70), (3, 2), out)
    assert same(gpu.to_host(out), expected)


def test_bfloat16_and_the_global_state():
    gpu = Torch()
    torch = gpu.module
    expected = gpu.to_device(sd.State(3).normal(size=1001, dtype="float32")).to(torch.bfloat16)
    with sd.seeded(3):
        got = sd.normal(out=torch.empty(1001, dtype=torch.bfloat16, device="cuda"))
    assert same(gpu.to_host(got.to(torch.float32)), gpu.to_host(expected.to(torch.float32)))


@pytest.mark.parametrize(
    "index", [np.s_[5:9, 100:1:-7], np.s_[-1, :50], np.s_[3, 4], np.s_[:0, :3]]
)
def test_a_piece_of_a_huge_draw(gpu, index):
    draw = sd.State(1).lazy.normal(np.arange(10.0**6), size=(10**6, 10**6))
    expected = draw.read(index)
    out = gpu.to_device(np.zeros_like(expected))
    assert same(gpu.to_host(draw.read(index, out=out)), expected)


def test_a_strided_out(gpu):
    expected = np.zeros((6, 8), "float32")
    out = gpu.to_device(expected)
    sd.State(1).random(out=expected[:, ::2])
    sd.State(1).random(out=out[:, ::2])
    assert same(gpu.to_host(out), expected)


def test_an_out_that_overlaps_a_parameter(gpu):
    locs = np.arange(1e6)
    memory = gpu.to_device(locs)
    sd.State(1).normal(memory[:-9], out=memory[9:])
    assert same(gpu.to_host(memory)[9:], sd.State(1).normal(locs[:-9], dtype="float64"))


MEANS = np.arange(9.0)


def normals(means):
    return sd.State(1).normal(means, dtype="float64")


def test_a_parameter_from_the_other_library(gpu, other):
    got = sd.State(1).normal(other.to_device(MEANS), out=gpu.to_device(np.zeros(9)))
    assert same(gpu.to_host(got), normals(MEANS))


def test_a_reversed_cupy_parameter(gpu):
    got = sd.State(1).normal(CuPy().to_device(MEANS)[::-1], out=gpu.to_device(np.zeros(9)))
    assert same(gpu.to_host(got), normals(MEANS[::-1]))


def test_a_parameter_with_the_negative_bit(gpu):
    got = sd.State(1).normal(Torch().to_device(-MEANS)._neg_view(), out=gpu.to_device(np.zeros(9)))
    assert same(gpu.to_host(got), normals(MEANS))


def test_an_out_with_the_negative_bit():
    gpu = Torch()
    got = sd.State(1).normal(MEANS, out=gpu.to_device(np.zeros(9))._neg_view())
    assert same(gpu.to_host(got.resolve_neg()), normals(MEANS))


def test_a_draw_raises_a_tensors_version():
    out = Torch().to_device(np.zeros(9))
    before = out._version
    sd.State(1).normal(out=out)
    assert out._version > before


@pytest.mark.parametrize("mark", [lambda array: array, sd.unchecked])
def test_a_temporary_from_the_other_library_outlives_the_kernel(gpu, other, mark, request):
    count = 16 if request.config.getoption("--stand-ins") else 2**26
    out, ballast = gpu.to_device(np.zeros(9)), gpu.to_device(np.zeros(count))
    means = other.to_device(MEANS)
    with gpu.side_stream():
        for _ in range(20):  # keeps the stream busy, so that the draw after it is late
            sd.State(2).gamma(0.5, out=ballast)
        sd.State(1).normal(mark(means), out=out)
        del means
        other.to_device(np.full(9, 1e9))  # its pool hands out the same memory again
        assert same(gpu.to_host(out), normals(MEANS))


def test_weights_on_the_device(gpu, other):
    weights = np.array([1.0, 0.0, 3.0])
    for p in (gpu.to_device(weights), other.to_device(weights)):
        got = sd.State(1).choice(3, p=p, out=gpu.to_device(np.zeros(50, "int64")))
        assert same(gpu.to_host(got), sd.State(1).choice(3, 50, p=weights))
        with pytest.raises(ValueError, match="p must have 4"):
            sd.State(1).choice(4, p=p, out=got)


GOOD, BAD = np.array([1.0, 1.0, 2.0]), np.array([1.0, -1.0, 2.0])


@pytest.mark.parametrize(
    ("dtype", "pattern", "call"),
    [
        ("int64", r"lam\[1\]", lambda r, put, out: r.poisson(BAD, out=out)),
        ("int64", r"lam for the value at \(1,\)", lambda r, put, out: r.poisson(put(BAD), out=out)),
        ("int64", r"p\[1\]", lambda r, put, out: r.choice(3, p=put(BAD), out=out)),
        ("float32", r"scale.*\(1,\)", lambda r, put, out: r.exponential(put(BAD), out=out)),
        ("float32", "scale", lambda r, put, out: r.exponential(put(BAD)[1], out=out)),
        ("float64", "scale", lambda r, put, out: r.normal(put(GOOD), -1, out=out)),
        ("float64", "scale", lambda r, put, out: r.normal(put(GOOD), BAD, out=out)),
        ("float64", "scale", lambda r, put, out: r.normal(sd.unchecked(put(GOOD)), BAD, out=out)),
        ("float64", "low", lambda r, put, out: r.uniform(put(GOOD), 1.5, out=out)),
    ],
)
def test_an_invalid_parameter_changes_nothing(gpu, dtype, pattern, call):
    rng, out = sd.State(1), gpu.to_device(np.full(3, 7, dtype))
    with pytest.raises(ValueError, match=pattern):
        call(rng, gpu.to_device, out)
    assert rng == sd.State(1)
    assert gpu.to_host(out).tolist() == [7, 7, 7]


def test_a_dtype_that_is_not_that_of_out(gpu):
    with pytest.raises(TypeError, match="int64"):
        sd.State(1).normal(out=gpu.to_device(np.zeros(3, "int64")), dtype="float32")


def test_an_unchecked_parameter_spoils_only_its_own_values(gpu):
    rng, rates = sd.State(1), sd.unchecked(gpu.to_device(BAD))
    floats = rng.exponential(rates, out=gpu.to_device(np.zeros(3)))
    assert np.isnan(gpu.to_host(floats)).tolist() == [False, True, False]
    counts = rng.poisson(rates, out=gpu.to_device(np.zeros(3, "int64")))
    assert (gpu.to_host(counts) == -(2**63)).tolist() == [False, True, False]
    assert rng.counter == 2
    assert sd.unchecked(BAD) is BAD


@pytest.mark.parametrize(("name", "dtype"), [("normal", "float64"), ("categorical", "int64")])
def test_a_parameter_that_requires_a_gradient(gpu, name, dtype):
    parameter = Torch().to_device(GOOD)
    parameter.requires_grad = True
    with pytest.raises(TypeError, match="detach"):
        getattr(sd.State(1), name)(parameter, out=gpu.to_device(np.zeros(3, dtype)))


# Capture fails on any wait, and records only what is launched on the capturing stream.
def test_the_current_stream_is_used_without_a_wait(gpu):
    out, means = gpu.to_device(np.zeros(9)), gpu.to_device(MEANS)

    def work():
        with pytest.raises(RuntimeError, match="unchecked"):
            sd.Key(1).normal(means, out=out)
        sd.Key(1).normal(sd.unchecked(means), out=out)

    replay = gpu.capture(work)
    assert not gpu.to_host(out).any()
    replay()
    assert same(gpu.to_host(out), sd.Key(1).normal(MEANS, dtype="float64"))


def test_a_graph_cannot_freeze_the_numbers_of_a_state(gpu):
    out, rng = gpu.to_device(np.zeros(9)), sd.default_rng(1)
    chains, draw = rng.derive(range(9)), rng.lazy.normal(size=9)

    def work():
        for source in (rng, chains, sd):
            with pytest.raises(RuntimeError, match="every replay"):
                source.normal(out=out)
        draw.read(out=out)

    gpu.capture(work)()
    assert same(gpu.to_host(out), sd.default_rng(1).normal(size=9))
    assert rng.counter == 1 and not chains.counters.any()


def test_chains_reach_a_tensor_without_a_wait():
    """A scope with ids draws so, at every dropout."""
    gpu = Torch()
    out = gpu.to_device(np.zeros((5, 9), np.float32))
    gpu.module.cuda.set_sync_debug_mode("error")
    try:
        sd.default_rng(1).derive(range(5)).normal(out=out)
        with pytest.raises(RuntimeError, match="synchronizing"):
            gpu.to_device(MEANS)
    finally:
        gpu.module.cuda.set_sync_debug_mode("default")
    assert same(gpu.to_host(out), sd.default_rng(1).derive(range(5)).normal(0, 1, 9, "float32"))


@pytest.mark.parametrize("on_gpu", [False, True])
def test_quantiles_are_the_cpu_s(gpu, on_gpu):
    u = np.linspace(0, 0.999, 35).reshape(5, 7)
    for quantile, param in (sd.quantile.gamma, np.arange(7.0)), (sd.quantile.poisson, 200):
        expected = quantile(u, param)
        out = gpu.to_device(np.zeros_like(expected))
        assert quantile(gpu.to_device(u) if on_gpu else u, param, out=out) is out
        assert same(gpu.to_host(out), expected)
    with pytest.raises(ValueError, match=r"poisson: .*\bu\b"):
        quantile(gpu.to_device(u + 1) if on_gpu else u + 1, out=out)
    assert same(gpu.to_host(out), expected)


@pytest.mark.parametrize("part", guides.run_by(__file__))
def test_the_guide_s_examples_give_the_cpu_s_values(part):
    cupy, torch = CuPy(), Torch()
    made = guides.run(part)

    rng = sd.default_rng(42)
    x = rng.normal(size=(100, 100), dtype="float32")
    assert np.allclose(torch.to_host(made["x"].to(torch.module.float32)), x, rtol=2**-8, atol=0)
    weights = rng.truncated_normal(-2, 2, size=(800, 100), dtype="float32")
    assert same(cupy.to_host(made["shard"]), weights[100:200])
    noise = rng.normal(0, np.linspace(1, 2, 100), dtype="float32")
    assert same(cupy.to_host(made["noise"]), noise)
