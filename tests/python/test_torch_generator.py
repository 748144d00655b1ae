"""Saving, restoring and seeding PyTorch's generator act on a scope."""

import contextlib
import copy
import io
import subprocess
import sys

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt
from torch import get_rng_state, set_rng_state
from torch.nn import functional as F

IDS = [5, 2**64 - 1, 9]


def mask(rows=3):
    return F.dropout(torch.ones(rows, 64), 0.5)


def reloaded(state):
    torch.save(state, file := io.BytesIO())
    return torch.load(io.BytesIO(file.getvalue()))


def pytorchs_generator_draws():
    twin = torch.Generator().set_state(torch.default_generator.get_state())
    return torch.equal(torch.rand(7), torch.rand(7, generator=twin))


@pytest.mark.parametrize("kept", [lambda state: state, torch.clone, copy.deepcopy, reloaded])
@pytest.mark.parametrize(
    "layout", [{}, {"ids": IDS}, {"ids": range(64), "batch_dim": 1, "ragged": True}]
)
def test_a_restored_state_repeats_its_draws_in_the_scope_and_after_it(layout, kept):
    rng = sd.default_rng(1)
    with sdt.scope(rng, **layout):
        mask()
        state = kept(get_rng_state())
        first = [mask(), mask()]
        set_rng_state(state)
        assert rng.counter == 1
        assert all(torch.equal(mask(), each) for each in first)
    for _ in range(2):
        set_rng_state(state)
        assert all(torch.equal(mask(), each) for each in first)
        assert pytorchs_generator_draws()  # the replay ends where the scope did
    assert rng.counter == 3


@pytest.mark.parametrize("was_seeded", [False, True])
def test_a_seed_ends_a_replay_that_had_none(was_seeded):
    with sdt.scope(sd.default_rng(1), IDS):
        state = get_rng_state()
        if was_seeded:
            torch.manual_seed(3)
        first = mask()
    set_rng_state(state)
    torch.manual_seed(3)
    if was_seeded:
        assert torch.equal(mask(), first)
    assert pytorchs_generator_draws()


def test_a_state_holds_any_number_of_ids():
    with sdt.scope(sd.default_rng(1), range(10**6, 10**6 + 1000)):
        state, first = get_rng_state(), mask(1000)
    set_rng_state(reloaded(state))
    assert torch.equal(mask(1000), first)


def test_pytorch_alone_can_restore_its_part():
    with sdt.scope(sd.default_rng(1), IDS):
        state = get_rng_state()
    assert torch.equal(torch.Generator().set_state(state).get_state(), get_rng_state())


def test_a_state_that_was_stored_by_0_3_0_resumes_a_scope():
    text = f'samedraw 1 ["0",2,"{sd.default_rng(1).advance(2)}",false,[4,5],0,false]'
    state = get_rng_state()
    words = np.frombuffer(text.encode().ljust(2496), np.int32)
    state[24:5016].view(torch.int32)[1::2] = torch.tensor(words)
    with sdt.scope(sd.default_rng(9)):
        set_rng_state(state)
        got = torch.rand(2, 3)
    expected = sd.default_rng(1).advance(2).fork().derive([4, 5]).random(out=torch.empty(2, 3))
    assert torch.equal(got, expected)
    set_rng_state(state)  # outside a scope, another process's is not replayed
    assert pytorchs_generator_draws()


def test_fork_rng_leaves_the_scope_where_it_was():
    rng = sd.default_rng(1)
    with sdt.scope(rng, IDS):
        with torch.random.fork_rng():
            first = mask()
            torch.manual_seed(3)
            mask()
        assert rng.counter == 0
        assert torch.equal(mask(), first)
    assert rng.counter == 1


def test_fork_rng_around_a_scope_does_not_take_its_state_back():
    rng = sd.default_rng(1)
    for _ in range(2):
        with torch.random.fork_rng(), sdt.scope(rng):
            mask()
    assert rng.counter == 2


@pytest.mark.parametrize("in_a_scope", [False, True])
def test_a_second_pass_that_opens_a_scope_on_a_state_that_has_moved_is_refused(in_a_scope):
    rng = sd.default_rng(1)

    def forward(state):
        with sdt.scope(state):
            return mask()

    with sdt.scope(sd.default_rng(2)) if in_a_scope else contextlib.nullcontext():
        saved = get_rng_state()
        first, derived = forward(rng), forward(rng.derive("step", 0))
        with torch.random.fork_rng():
            set_rng_state(saved)
            assert torch.equal(forward(rng.derive("step", 0)), derived)
            with pytest.raises(RuntimeError, match="rng has moved since"):
                forward(rng)
        with torch.random.fork_rng():  # as for an evaluation with fixed noise
            set_rng_state(saved)
        assert not torch.equal(forward(rng), first)

        set_rng_state(saved)
        rng.advance(2**64 - 2)  # the program takes it back itself
        assert torch.equal(forward(rng), first)
        assert not torch.equal(forward(rng), first)


@pytest.mark.parametrize("seeded", [sd.default_rng, sd.State])
def test_a_seed_starts_that_seeds_stream_until_the_scope_ends(seeded):
    rng = seeded(1)
    opened = sdt.scope(rng)
    with opened:
        for seed in (3, 4, 3):
            assert torch.manual_seed(seed) is torch.default_generator
            assert torch.equal(torch.rand(5), seeded(seed).random(out=torch.empty(5)))
    with opened:
        assert torch.equal(torch.rand(5), seeded(1).random(out=torch.empty(5)))
    assert torch.initial_seed() == 3


def test_a_fresh_seed_comes_from_the_scope():
    def run():
        with sdt.scope(sd.default_rng(1)):
            seed, first = torch.seed(), mask()
            torch.manual_seed(seed)
            assert torch.equal(mask(), first)
        return seed

    assert run() == run()


def test_a_state_from_outside_is_the_scopes_start_or_is_refused():
    earlier = get_rng_state()
    mask()
    just_before = get_rng_state()
    with sdt.scope(sd.default_rng(1).advance(4)):
        first = mask()
        set_rng_state(just_before)
        assert torch.equal(mask(), first)
        with pytest.raises(RuntimeError, match="saved outside"):
            set_rng_state(earlier)


@pytest.mark.parametrize("state", [None, torch.zeros(5056), torch.zeros(9, dtype=torch.uint8)])
def test_pytorch_refuses_what_is_no_state(state):
    with pytest.raises((TypeError, RuntimeError), match=r"ByteTensor|size"):
        set_rng_state(state)


@pytest.mark.parametrize("backward_inside", [False, True])
def test_a_gradient_cache(backward_inside):
    """As in sentence-transformers: chunks are run without a graph, and again in a hook."""
    rng, weight = sd.default_rng(1), torch.ones(64, requires_grad=True)
    chunks = []
    for ids in (IDS, [1, 2]):
        with sdt.scope(rng, ids), torch.no_grad():
            chunks.append((get_rng_state(), weight * mask(len(ids))))

    def second_pass(_):
        for state, first in chunks:
            with torch.random.fork_rng(), torch.enable_grad():
                set_rng_state(state)
                (weight * mask(len(first))).sum().backward()

    loss = torch.zeros((), requires_grad=True)
    loss.register_hook(second_pass)
    if backward_inside:
        with sdt.scope(rng, [1, 2]):
            loss.backward()
    else:
        loss.backward()
    assert torch.equal(weight.grad, sum(first.sum(0) for _, first in chunks))
    assert rng.counter == 2


class Restoring(torch.autograd.Function):
    @staticmethod
    def forward(x, state):
        return x * mask()

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_backward(inputs[1])

    @staticmethod
    def backward(ctx, gradient):
        with torch.random.fork_rng():
            set_rng_state(*ctx.saved_tensors)
            return gradient * mask(), None


class Reseeding(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, state):
        torch.manual_seed(seed := torch.seed())
        ctx.seed = seed
        return x * mask()

    @staticmethod
    def backward(ctx, gradient):
        torch.manual_seed(ctx.seed)
        return gradient * mask(), None


@pytest.mark.parametrize("function", [Restoring, Reseeding])
def test_a_function_that_repeats_its_draws_has_the_right_gradient(function):
    x = torch.ones(3, 64, requires_grad=True)
    with sdt.scope(sd.default_rng(1), IDS):
        y = function.apply(x, get_rng_state())
    y.sum().backward()
    assert torch.equal(x.grad, y)
    assert pytorchs_generator_draws()


@pytest.mark.parametrize("function", [Restoring, Reseeding])
def test_a_function_that_draws_anew_in_its_backward_is_refused(function):
    class Rerun(function):
        @staticmethod
        def backward(ctx, gradient):
            return gradient * mask(), None

    for _ in range(2):
        with sdt.scope(sd.default_rng(1)):
            y = Rerun.apply(torch.ones(3, 64, requires_grad=True), torch.zeros(1))
        with pytest.raises(RuntimeError, match="Rerun draws in its backward"):
            y.sum().backward()
        assert pytorchs_generator_draws()  # the guard has gone with the node


def test_a_pytorch_that_lacks_a_private_name_is_refused_at_import():
    program = "import torch; del torch._C._remove_obj_from_tls; import samedraw.torch"
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert "ImportError: samedraw.torch needs torch._C._remove_obj_from_tls" in run.stderr
