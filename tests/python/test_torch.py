"""PyTorch's CPU tensors, as `out` and as parameters."""

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
checkpoint = pytest.importorskip("torch.utils.checkpoint").checkpoint
make_fx = pytest.importorskip("torch.fx.experimental.proxy_tensor").make_fx


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@pytest.mark.parametrize("view", [lambda t: t[:4, :], lambda t: t[2:6].T.T, lambda t: t[::2]])
def test_a_tensor_is_filled_in_place(dtype, view):
    out = view(torch.zeros(8, 5, dtype=getattr(torch, dtype)))
    assert sd.State(1).normal(out=out) is out
    assert np.array_equal(out.numpy(), sd.State(1).normal(size=(4, 5), dtype=dtype))


def test_integers_booleans_and_no_values():
    assert sd.State(1).integers(9, out=torch.empty(5, dtype=torch.int32)).tolist() == (
        sd.State(1).integers(9, size=5).tolist()
    )
    assert sd.State(1).bernoulli(1.0, out=torch.zeros(3, dtype=torch.bool)).all()
    assert sd.State(1).normal(out=torch.empty(0, 3)).shape == (0, 3)
    assert sd.State(1).normal(out=torch.empty(())).item() == sd.State(1).normal(dtype="float32")


@pytest.mark.parametrize("transposed", [False, True])
def test_bfloat16_is_the_float32_value_rounded_once(transposed):
    expected = torch.from_numpy(sd.State(1).normal(size=(50, 50), dtype="float32")).bfloat16()
    out = torch.empty(50, 50, dtype=torch.bfloat16)
    assert torch.equal(sd.State(1).normal(out=out.T if transposed else out), expected)
    draw = sd.State(1).lazy.normal(size=(50, 50), dtype="bfloat16")
    assert torch.equal(draw.read(np.s_[10:20], out=out[:10]), expected[10:20])


def test_tensors_as_parameters_and_in_shuffles():
    logits = torch.arange(12.0).reshape(3, 4) / 4
    expected = sd.State(1).categorical(logits.numpy(), size=(50, 3))
    for given in (logits, logits.bfloat16()):
        assert np.array_equal(sd.State(1).categorical(given, size=(50, 3)), expected)
    items = torch.arange(10)
    sd.State(1).shuffle(items)
    assert items.tolist() == sd.State(1).permutation(10).tolist()


@pytest.mark.parametrize(
    "make",
    [
        lambda: torch.zeros(3, requires_grad=True),
        lambda: torch.zeros(1).expand(3),
        lambda: torch.zeros(3, dtype=torch.complex64),
        lambda: torch.zeros(3).to_sparse(),
        lambda: torch.zeros(3, device="meta"),
    ],
)
def test_tensors_that_cannot_be_filled(make):
    rng = sd.State(1)
    with pytest.raises((TypeError, ValueError), match="out"):
        rng.normal(out=make())
    assert rng.counter == 0


def test_a_parameter_is_filled_through_detach():
    weight = torch.nn.Parameter(torch.zeros(4, 4))
    sd.State(1).uniform(1, 2, out=weight.detach())
    assert (weight >= 1).all()


WRITES = {
    "sampler": lambda rng, z: rng.normal(out=z),
    "view": lambda rng, z: rng.normal(out=z[::2]),
    "read": lambda rng, z: rng.lazy.normal(size=len(z), dtype="float32").read(out=z),
    "shuffle": lambda rng, z: rng.shuffle(z),
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_autograd_sees_that_a_saved_tensor_was_overwritten(write):
    x, z = torch.ones(4, requires_grad=True), torch.arange(4.0)
    y = (x * z).sum()
    write(sd.State(1), z)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        y.backward()


def test_a_tensor_of_inference_mode():
    with torch.inference_mode():
        assert (sd.State(1).uniform(1, 2, out=torch.zeros(3)) >= 1).all()


def gradient_through_checkpoint(source, reentrant):
    def layer(x):
        return x * source().normal(out=torch.empty(4))

    x = torch.ones(4, requires_grad=True)
    y = checkpoint(layer, x, use_reentrant=reentrant)
    y.sum().backward()
    return x.grad, y.detach()


@pytest.mark.parametrize("reentrant", [False, True])
def test_a_checkpoint_cannot_draw_again_from_a_state_that_has_moved(reentrant):
    rng, pcg = sd.State(1), sd.PCG32(1)
    for source in (lambda: rng, lambda: pcg, lambda: sd, rng.fork):
        with pytest.raises(RuntimeError, match=r"checkpoint.*derive"):
            gradient_through_checkpoint(source, reentrant)


@pytest.mark.parametrize("reentrant", [False, True])
def test_a_checkpoint_that_makes_its_own_state_has_the_right_gradient(reentrant):
    rng, key = sd.State(1), sd.Key(1)
    for source in (lambda: rng.derive("layer", 3), lambda: key, lambda: rng.derive(np.arange(4))):
        assert torch.equal(*gradient_through_checkpoint(source, reentrant))


@pytest.mark.parametrize("reentrant", [False, True])
def test_a_backward_hook_may_draw(reentrant):
    rng, weight = sd.State(1), torch.ones(4, requires_grad=True)
    weight.register_hook(lambda grad: rng.normal(out=torch.empty_like(grad)))
    x = torch.ones(4, requires_grad=True)
    checkpoint(lambda x: x * weight, x, use_reentrant=reentrant).sum().backward()
    assert torch.equal(weight.grad, sd.State(1).normal(out=torch.empty(4)))


@pytest.mark.parametrize(
    "write",
    [
        *WRITES.values(),
        lambda rng, z: rng.derive("a", 1).uniform(z, 9, out=z),
        lambda rng, z: z.copy_(torch.from_numpy(rng.choice([1.5, 2, 3], 4, p=[1, 2, 3]))),
        lambda rng, z: z.copy_(torch.from_numpy(rng.permutation(4))),
    ],
)
def test_a_draw_is_a_graph_break_for_torch_compile(write):
    def step(rng, x):
        z = x + 1
        write(rng, z)
        return 2 * z

    torch.compiler.reset()
    compiled, x = torch.compile(step, backend="aot_eager"), torch.arange(4.0)
    ours, plain = sd.State(1), sd.State(1)
    for _ in range(3):
        assert torch.equal(compiled(ours, x), step(plain, x))
    assert ours == plain


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(
    "trace", [torch.jit.trace, torch.export.export, lambda f, x: make_fx(f)(*x)]
)
def test_a_trace_cannot_record_a_draw(trace):
    rng = sd.State(1)

    class Noise(torch.nn.Module):
        def forward(self, x):
            return x + rng.normal(out=torch.empty(4))

    with pytest.raises(RuntimeError, match="is being traced"):
        trace(Noise(), (torch.ones(4),))
    assert rng == sd.State(1)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
def test_tensors_with_the_negative_bit(dtype):
    out = torch.zeros(5, dtype=dtype)._neg_view()
    expected = sd.State(1).normal(out=torch.empty(5, dtype=dtype))
    assert torch.equal(sd.State(1).normal(out=out), expected)
    assert np.array_equal(sd.State(2).normal(out), sd.State(2).normal(expected))


def test_the_imaginary_part_of_a_conjugate():
    out = torch.zeros(5, dtype=torch.complex64).conj().imag
    assert torch.equal(sd.State(1).normal(out=out), sd.State(1).normal(out=torch.empty(5)))


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
def test_a_parameter_that_requires_a_gradient(dtype):
    with pytest.raises(TypeError, match=r"loc.*detach"):
        sd.State(1).normal(torch.zeros(3, dtype=dtype, requires_grad=True))


def test_a_choice_among_tensors_gives_one_of_them():
    tensors = [torch.zeros(2, requires_grad=True), torch.ones(2)]
    assert sd.State(1).choice(tensors, p=[1, 0]) is tensors[0]
