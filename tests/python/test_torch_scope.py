"""samedraw.torch.scope: each random operation is the call that docs/torch.md names."""

import importlib
import multiprocessing
import threading
import warnings

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt

F = torch.nn.functional

SHAPE = (4, 3, 5)
IDS = [7, 2**63 + 1, 0, 12]
X = torch.arange(1.0, 61.0).reshape(SHAPE) / 64
WEIGHTS = X[:, 0]


def empty(dtype=torch.float32):
    return torch.empty(SHAPE, dtype=dtype)


def nested(layout):
    with warnings.catch_warnings(action="ignore"):  # that they are a prototype
        return torch.nested.nested_tensor([X[0], X[1, :2]], layout=layout)


def traced(function):
    with warnings.catch_warnings(action="ignore"):  # that it is deprecated
        return torch.jit.trace(lambda x: function(x), X)


def reals(name, *params):
    return lambda rng: getattr(rng, name)(*params, out=empty())


def wholes(name, *params, **keywords):
    return lambda rng: getattr(rng, name)(*params, **keywords, out=empty(torch.int64))


def dropped(p, shape=SHAPE):
    return lambda rng: X * rng.bernoulli(1 - p, out=torch.empty(shape)) * (1 / (1 - p))


# What a user writes, and the same from a state or from chains.
OPERATIONS = {
    "rand": (lambda: torch.rand(SHAPE), reals("random")),
    "rand out": (lambda: torch.rand(SHAPE, out=torch.empty(0)), reals("random")),
    "rand_like": (lambda: torch.rand_like(X), reals("random")),
    "randn": (lambda: torch.randn(SHAPE), reals("normal")),
    "randn_like": (lambda: torch.randn_like(X.mT.contiguous().mT), reals("normal")),
    "randn bf16": (
        lambda: torch.randn(SHAPE, dtype=torch.bfloat16),
        lambda rng: rng.normal(out=empty(torch.bfloat16)),
    ),
    "randint": (lambda: torch.randint(-3, 90, SHAPE), wholes("integers", -3, 90)),
    "randint_like": (lambda: torch.randint_like(X, 9), lambda r: wholes("integers", 9)(r).float()),
    "random_": (lambda: empty(torch.int64).random_(), wholes("integers", 2**63)),
    "random_ to": (lambda: empty(torch.int64).random_(5, 9), wholes("integers", 5, 9)),
    "random_ floats": (
        lambda: empty().random_().long(),
        wholes("integers", 2**24, endpoint=True),
    ),
    "uniform_": (lambda: empty().uniform_(-2, 3), reals("uniform", -2, 3)),
    "normal_": (lambda: empty().normal_(1, 2), reals("normal", 1, 2)),
    "normal": (lambda: torch.normal(X, X[0]), reals("normal", X, X[0])),
    "normal of a size": (lambda: torch.normal(1, 2, SHAPE), reals("normal", 1, 2)),
    "nn.init": (lambda: torch.nn.init.normal_(empty(), std=0.5), reals("normal", 0, 0.5)),
    "bernoulli": (lambda: torch.bernoulli(X), reals("bernoulli", X)),
    "bernoulli_": (lambda: empty().bernoulli_(), reals("bernoulli", 0.5)),
    "bernoulli_ tensor": (lambda: empty().bernoulli_(X[0]), reals("bernoulli", X[0])),
    "exponential_": (lambda: empty().exponential_(4), reals("exponential", 0.25)),
    "exponential_ f16": (
        lambda: empty(torch.float16).exponential_(),
        lambda rng: reals("exponential")(rng).half(),
    ),
    "cauchy_": (lambda: empty().cauchy_(1, 2), reals("cauchy", 1, 2)),
    "log_normal_": (lambda: empty().log_normal_(), reals("lognormal", 1, 2)),
    "geometric_": (lambda: empty().geometric_(0.2).long(), wholes("geometric", 0.2)),
    "poisson": (lambda: torch.poisson(X).long(), wholes("poisson", X)),
    "binomial": (lambda: torch.binomial(X * 64, X).long(), wholes("binomial", X * 64, X)),
    "gamma": (lambda: torch.distributions.Gamma(X + 1, 1).sample(), reals("gamma", X + 1)),
    "dirichlet": (
        lambda: torch.distributions.Dirichlet(X + 1).sample(),
        lambda rng: rng.dirichlet(X + 1, out=empty(torch.float64)).float(),
    ),
    "multinomial": (
        lambda: torch.multinomial(WEIGHTS, 9, replacement=True),
        lambda rng: rng.choice(5, p=WEIGHTS[:, None], out=torch.empty(4, 9, dtype=torch.int64)),
    ),
    "dropout": (lambda: F.dropout(X, 0.3), dropped(0.3)),
    "dropout in place": (lambda: F.dropout(X.clone(), 0.3, inplace=True), dropped(0.3)),
    "native_dropout": (lambda: torch.native_dropout(X, 0.3, True)[0], dropped(0.3)),
    "dropout1d": (lambda: F.dropout1d(X, 0.5), dropped(0.5, (4, 3, 1))),
}


@pytest.fixture(autouse=True)
def pytorchs_generator_stays_still():
    before = torch.get_rng_state()
    yield
    assert torch.equal(torch.get_rng_state(), before)


@pytest.mark.parametrize("seeded", [sd.default_rng, sd.State])
@pytest.mark.parametrize("ids", [None, IDS])
@pytest.mark.parametrize(("operation", "by_hand"), OPERATIONS.values(), ids=OPERATIONS)
def test_an_operation_is_one_call_of_the_state(operation, by_hand, ids, seeded):
    rng, twin = seeded(1), seeded(1)
    for _ in range(2):
        with sdt.scope(rng, ids):
            got = operation()
        expected = by_hand(twin if ids is None else twin.fork().derive(ids))
        assert got.dtype == expected.dtype
        assert torch.equal(got, expected)
        assert rng == twin


def test_shuffles_and_choices_without_replacement():
    rng, twin = sd.default_rng(1), sd.default_rng(1)

    def rows(states):
        return [r.choice(5, 3, False, p).tolist() for r, p in zip(states, WEIGHTS, strict=True)]

    with sdt.scope(rng):
        assert torch.randperm(9).tolist() == twin.permutation(9).tolist()
        assert WEIGHTS[0].multinomial(3).tolist() == twin.choice(5, 3, False, WEIGHTS[0]).tolist()
        assert WEIGHTS.multinomial(3).tolist() == rows(twin.split(4))
    with sdt.scope(rng, IDS):
        assert WEIGHTS.multinomial(3).tolist() == rows(twin.fork().derive(IDS))


def test_attention_drops_its_weights_as_dropout_does():
    q = X.reshape(4, 1, 3, 5)
    with sdt.scope(sd.default_rng(1), IDS):
        got = F.scaled_dot_product_attention(q, q, q, dropout_p=0.5)
    with sdt.scope(sd.default_rng(1), IDS):
        torch.testing.assert_close(got, F.dropout((q @ q.mT / 5**0.5).softmax(-1), 0.5) @ q)


@pytest.mark.parametrize("autocast", [False, True])
@pytest.mark.parametrize(
    "options",
    [
        {"is_causal": True, "scale": 0.3},
        {"attn_mask": X[:, None, :, :3] > 0.2},  # it hides all from some queries
        {"attn_mask": X[0, :, :3]},
        {"enable_gqa": True},
    ],
)
def test_attention_is_pytorchs_and_leaves_its_settings_alone(options, autocast):
    class Watcher(torch.utils._python_dispatch.TorchDispatchMode):
        def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
            assert torch.backends.cuda.flash_sdp_enabled()
            return operator(*args, **kwargs or {})

    q, k = torch.stack([X, -X], 1), X[:, None]
    with torch.autocast("cpu", enabled=autocast):
        with torch.random.fork_rng():
            expected = F.scaled_dot_product_attention(q, k, k, dropout_p=1e-12, **options)
        with sdt.scope(sd.default_rng(1)), Watcher():
            got = F.scaled_dot_product_attention(q, k, k, dropout_p=1e-12, **options)
    assert torch.equal(got, expected)


@pytest.mark.parametrize("ids", [None, [3]])
def test_multinomial_makes_up_its_count_with_impossible_items(ids):
    with sdt.scope(sd.default_rng(1), ids):
        (row,) = torch.multinomial(torch.tensor([[0.0, 1, 0, 1, 0, 0]]), 4).tolist()
    assert (sorted(row[:2]), row[2:]) == ([1, 3], [0, 2])


def test_values_stay_inside_each_operators_range():
    beta = torch.distributions.Beta(0.1, 0.1)
    with sdt.scope(sd.default_rng(1)):
        assert beta.log_prob(beta.sample((10**5,))).isfinite().all()
        assert torch.distributions.Gamma(1e-3, 1.0).sample((1000,)).min() > 0
        assert torch.empty(10**5, dtype=torch.float16).exponential_(1e4).min() > 0
        for dtype in (torch.float16, torch.bfloat16):
            assert torch.rand(10**5, dtype=dtype).max() < 1
            assert torch.empty(10**5, dtype=dtype).uniform_(1, 2).max() < 2


@pytest.fixture(scope="module")
def other_device():
    """PyTorch's lazy tensors stand for MPS, ROCm and XPU: we have no kernel for them either."""
    importlib.import_module("torch._lazy.ts_backend").init()
    return "lazy"


@pytest.mark.parametrize("layout", [{}, {"ids": IDS}, {"ids": [1, 2], "ragged": True}], ids=str)
@pytest.mark.parametrize(
    "operation",
    [
        torch.randn_like,
        torch.bernoulli,
        torch.poisson,
        lambda x: F.dropout(x, 0.5),
        lambda x: x[:, 0].multinomial(2),
        lambda x: sdt.stochastic_round(x, torch.bfloat16),
    ],
)
def test_a_device_without_kernels_gets_the_cpus_values(operation, layout, other_device):
    def on(device):
        with sdt.scope(sd.default_rng(1), **layout):
            values = operation(X.to(device))
        assert values.device.type == device
        return values.cpu()

    assert torch.equal(on(other_device), on("cpu"))


def test_a_drawn_tensor_can_be_resized():
    with sdt.scope(sd.default_rng(1)):
        assert len(torch.rand(2).resize_(1000)) == 1000


def test_a_samples_noise_follows_its_id_into_any_batch():
    def noise(ids):
        with sdt.scope(sd.default_rng(1), ids):
            return F.alpha_dropout(torch.randn(len(ids), 33), 0.5, training=True)

    whole = noise(torch.arange(10))
    assert len(whole.unique(dim=0)) == 10
    for seed in range(10):
        picked = np.random.default_rng(seed).permutation(10)[: seed + 1]
        assert torch.equal(noise(picked), whole[picked])


def test_what_drops_nothing_draws_nothing():
    rng, q = sd.default_rng(1), X[None]
    expected = F.scaled_dot_product_attention(q, q, q)
    with sdt.scope(rng):
        assert F.dropout(X, 0.0) is X
        assert F.dropout(X, 0.5, training=False) is X
        assert torch.equal(F.rrelu(X), X)
        assert torch.equal(F.scaled_dot_product_attention(q, q, q), expected)
        assert rng.counter == 0
        assert not F.dropout(X, 1.0).any()


@pytest.mark.parametrize(
    ("error", "cause", "ids", "operation"),
    [
        (ValueError, "3 items", None, lambda: torch.ones(3).multinomial(4)),
        (ValueError, "p", None, lambda: torch.zeros(3).multinomial(2)),
        (NotImplementedError, "nested", None, lambda: F.dropout(nested(torch.strided))),
        (NotImplementedError, "nested", IDS, lambda: F.dropout(nested(torch.jagged))),
        (NotImplementedError, "rrelu", None, lambda: F.rrelu(X, training=True)),
        (NotImplementedError, "complex", None, lambda: torch.randn(2, dtype=torch.complex64)),
        (NotImplementedError, "vmap", None, lambda: torch.vmap(torch.rand_like)(X)),
        (ValueError, "Generator", None, lambda: torch.rand(2, generator=torch.Generator())),
        (ValueError, "scale", IDS, lambda: empty().normal_(0, -1)),
        (ValueError, "p", None, lambda: torch.dropout(X, 1.5, True)),
        (RuntimeError, "traced", None, lambda: traced(torch.rand_like)),
        (RuntimeError, "traced", IDS, lambda: traced(torch.rand_like)),
        (RuntimeError, "leaf", None, lambda: empty().requires_grad_().normal_()),
    ],
)
def test_a_refusal_leaves_the_state(error, cause, ids, operation):
    rng = sd.default_rng(1)
    with sdt.scope(rng, ids), pytest.raises(error, match=cause):
        operation()
    assert rng.counter == 0


@pytest.mark.parametrize(
    ("rng", "ids"), [(1, None), (sd.State(1), [-1]), (sd.State(1), X), (sd.State(1), 3)]
)
def test_bad_arguments(rng, ids):
    with pytest.raises((TypeError, ValueError), match=r"rng|ids"):
        sdt.scope(rng, ids)


def test_scopes_nest_and_end():
    outer, inner = sd.default_rng(1), sd.default_rng(2)
    with sdt.scope(outer, IDS):
        with pytest.raises(KeyError), sdt.scope(inner):
            raise KeyError(torch.rand(()))
        torch.rand(4)
    with torch.random.fork_rng():
        torch.rand(4)
    assert (outer.counter, inner.counter) == (1, 1)


def test_each_thread_has_its_own_scope():
    rngs, both_inside = [sd.default_rng(1), sd.default_rng(2)], threading.Barrier(2)

    def work(rng, times):
        with sdt.scope(rng):
            both_inside.wait()
            [torch.rand(1) for _ in range(times)]

    thread = threading.Thread(target=work, args=(rngs[1], 5))
    thread.start()
    work(rngs[0], 3)
    thread.join()
    assert [rng.counter for rng in rngs] == [3, 5]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_child_does_not_repeat_its_parent():
    def child():
        with pytest.raises(RuntimeError, match="forked"):
            torch.rand(1)

    with sdt.scope(sd.default_rng(1)):
        process = multiprocessing.get_context("fork").Process(target=child)
        process.start()
    process.join()
    assert process.exitcode == 0


def test_other_modes_of_pytorch_get_the_same_numbers():
    def masks(run):
        with sdt.scope(sd.default_rng(1)):
            return run(lambda x: F.dropout(x, 0.5), torch.ones(64))

    expected = masks(lambda f, x: f(x))
    assert torch.equal(masks(lambda f, x: torch.inference_mode()(f)(x)), expected)
    assert torch.equal(masks(lambda f, x: torch.autocast("cpu")(f)(x)), expected)
    assert torch.equal(masks(lambda f, x: torch.func.grad(lambda x: f(x).sum())(x)), expected)


def test_a_meta_tensor_counts_as_any_other():
    rng = sd.default_rng(1)
    with sdt.scope(rng), torch.device("meta"):
        assert torch.nn.Linear(2, 2).weight.is_meta
        F.scaled_dot_product_attention(*[torch.empty(1, 1, 2, 2)] * 3, dropout_p=0.5)
    assert rng.counter == 3


def test_autograd_sees_an_in_place_draw():
    x, z = torch.ones(4, requires_grad=True), torch.ones(4)
    y = (x * z).sum()
    with sdt.scope(sd.default_rng(1)):
        z.normal_()
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        y.backward()


def test_a_gamma_keeps_its_gradient():
    shape = torch.full((20_000,), 2.5, requires_grad=True)
    with sdt.scope(sd.default_rng(1)):
        torch.distributions.Gamma(shape, 1.0).rsample().mean().backward()
    assert shape.grad.sum().item() == pytest.approx(1, abs=0.02)  # the mean is the shape
