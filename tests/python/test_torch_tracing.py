"""PyTorch's tracers and checkpoints, around draws that give NumPy's numbers."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
checkpoint = pytest.importorskip("torch.utils.checkpoint").checkpoint
make_fx = pytest.importorskip("torch.fx.experimental.proxy_tensor").make_fx

each_draw = pytest.mark.parametrize(
    "draw_from",
    [
        lambda rng: lambda: rng.normal(),
        lambda rng: lambda: torch.from_numpy(rng.normal(size=2)),
        lambda rng: (
            lambda: torch.from_numpy(rng.derive(np.arange(2)).advance(1).normal()) + rng.random()
        ),
        lambda rng: (lambda waits: lambda: next(waits))(rng.endless.normal()),
        lambda rng: partial(next, rng.endless.normal()),
        lambda rng: np.random.Generator(rng.bit_generator).normal,
    ],
)


class Noise(torch.nn.Module):
    def __init__(self, draw):
        super().__init__()
        self.draw = draw

    def forward(self, x):
        return x + self.draw()


@each_draw
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(
    "trace",
    [
        torch.jit.trace,
        torch.export.export,
        lambda f, x: make_fx(f)(*x),
        lambda f, _: torch.fx.symbolic_trace(f),
    ],
)
def test_a_trace_is_refused(trace, draw_from):
    draw = draw_from(sd.default_rng(1))
    with pytest.raises(RuntimeError, match="traced by PyTorch"):
        trace(Noise(draw), (torch.ones(2),))
    assert np.array_equal(draw(), draw_from(sd.default_rng(1))())


@each_draw
def test_compiled_code_draws_afresh(draw_from):
    torch.compiler.reset()
    plain, x = Noise(draw_from(sd.default_rng(1))), torch.ones(2)
    compiled = torch.compile(Noise(draw_from(sd.default_rng(1))), backend="eager")
    for _ in range(3):
        assert torch.equal(compiled(x), plain(x))


def test_another_thread_may_draw_during_a_trace():
    with ThreadPoolExecutor(1) as pool:
        graph = make_fx(lambda x: x + pool.submit(sd.State(1).random).result())(torch.zeros(1))
    assert graph(torch.zeros(1)) == sd.State(1).random()


@each_draw
def test_vmap_repeats_a_draw_only_when_asked_to(draw_from):
    noise, plain = (Noise(draw_from(sd.default_rng(1))) for _ in range(2))
    batch = torch.zeros(3, 2, dtype=torch.float64)
    for randomness in ("error", "different"):
        with pytest.raises(RuntimeError, match=r"torch\.vmap"):
            torch.vmap(noise, randomness=randomness)(batch)
    assert torch.equal(torch.vmap(noise, randomness="same")(batch), plain(batch))
    assert torch.equal(torch.func.vjp(noise, batch)[0], plain(batch))


def gradient_and_noise(draw, reentrant):
    x = torch.ones(2, dtype=torch.float64, requires_grad=True)
    y = checkpoint(lambda x: x * torch.as_tensor(draw(), dtype=x.dtype), x, use_reentrant=reentrant)
    y.sum().backward()
    return x.grad, y.detach()


@each_draw
@pytest.mark.parametrize("reentrant", [False, True])
def test_a_checkpoint_draws_the_same_again_or_is_refused(draw_from, reentrant):
    rng = sd.default_rng(1)
    with pytest.raises(RuntimeError, match=r"checkpoint.*derive"):
        gradient_and_noise(draw_from(rng), reentrant)
    saved = rng.bit_generator.state

    def restored():
        rng.bit_generator.state = saved
        return rng

    def stepped_back():
        return rng.advance(-rng.counter % 2**64)

    for make in (lambda: rng.derive("layer").advance(3), rng.copy, restored, stepped_back):
        assert torch.equal(*gradient_and_noise(lambda m=make: draw_from(m())(), reentrant))


@pytest.mark.parametrize("pick", [lambda c: c[1], lambda c: c[:2], lambda c: c[[2, 0]][1]])
@pytest.mark.parametrize("reentrant", [False, True])
def test_a_checkpoint_sees_chains_move_through_a_view(pick, reentrant):
    rng = sd.default_rng(1)
    chains = rng.split(3)
    with pytest.raises(RuntimeError, match=r"checkpoint.*derive"):
        gradient_and_noise(lambda: pick(chains).normal(), reentrant)
    for make in (lambda: rng.derive(np.arange(3)), chains.copy):
        assert torch.equal(*gradient_and_noise(lambda m=make: pick(m()).normal(), reentrant))
