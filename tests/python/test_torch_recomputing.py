"""A scope under activation checkpointing and torch.compile: numbers and gradients are eager's."""

import contextlib
from functools import partial

import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt
from torch.utils import checkpoint as checkpoints

F = torch.nn.functional

IDS = [5, 1, 9]
KINDS = [partial(checkpoints.checkpoint, use_reentrant=kind) for kind in (False, True)]
each_kind = pytest.mark.parametrize("checkpoint", KINDS, ids=["nonreentrant", "reentrant"])


def directly(function, x):
    return function(x)


def layer(x):
    return F.dropout(x * x, 0.5) * torch.randn_like(x)


def two_steps(model, ids=IDS, *, backward_inside=False, rows=3):
    """Outputs, gradients and the state. Both forward passes come before either backward pass."""
    rng, x = sd.default_rng(1), torch.ones(rows, 16, requires_grad=True)
    with contextlib.ExitStack() as stack:
        stack.enter_context(sdt.scope(rng, ids))
        outputs = [model(x), model(x)]
        if not backward_inside:
            stack.close()
        for y in outputs:
            y.sum().backward()
    assert not torch.equal(*outputs)
    return [y.tolist() for y in outputs], x.grad.tolist(), rng


@pytest.mark.parametrize("backward_inside", [False, True])
@pytest.mark.parametrize("inner", [directly, *KINDS])
@each_kind
def test_checkpoints_change_nothing(checkpoint, inner, backward_inside):
    def model(outer, inner, x):
        return outer(layer, outer(lambda x: layer(inner(layer, layer(x))), layer(x)))

    got = two_steps(partial(model, checkpoint, inner), backward_inside=backward_inside)
    assert got == two_steps(partial(model, directly, directly))


@each_kind
def test_a_checkpoint_that_does_not_preserve_pytorchs_state(checkpoint):
    assert two_steps(partial(checkpoint, layer, preserve_rng_state=False)) == two_steps(layer)


def test_a_selective_checkpoint():
    saved = [torch.ops.aten.mul.Tensor]
    contexts = partial(checkpoints.create_selective_checkpoint_contexts, saved)
    assert two_steps(partial(KINDS[0], layer, context_fn=contexts)) == two_steps(layer)


@each_kind
def test_a_scope_inside_a_checkpoint(checkpoint):
    rng, x = sd.default_rng(1), torch.ones(64, requires_grad=True)

    def mixed(x):
        x = F.dropout(x, 0.5)  # PyTorch's own
        with sdt.scope(rng):
            return F.dropout(x, 0.5)

    y = checkpoint(mixed, x)
    y.sum().backward()
    assert torch.equal(x.grad, y)
    assert rng.counter == 1


@pytest.mark.parametrize("backward_inside", [False, True])
@pytest.mark.parametrize("inner", [directly, *KINDS])
@each_kind
def test_scopes_inside_checkpoints_on_states_that_move(checkpoint, inner, backward_inside):
    def run(outer, inner):
        rng, other, x = sd.default_rng(1), sd.default_rng(2), torch.ones(3, 16, requires_grad=True)

        def block(x):
            with sdt.scope(rng):  # the outer scope's state
                x = layer(x)
            with sdt.scope(other, IDS), torch.random.fork_rng():
                x = x * torch.rand(3, 1)
            with sdt.scope(other):
                return x * torch.rand(3, 1)

        with contextlib.ExitStack() as stack:
            stack.enter_context(sdt.scope(rng, IDS))
            y = sum(outer(lambda x: layer(block(x)) + inner(block, x), x) for _ in range(2))
            if not backward_inside:
                stack.close()
            y.sum().backward()
        return x.grad, rng.counter, other.counter

    torch.testing.assert_close(run(checkpoint, inner), run(directly, directly))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@each_kind
def test_a_scope_inside_a_checkpoint_that_restores_nothing_is_refused(checkpoint, dtype):
    rng, x = sd.default_rng(1), torch.ones(4, dtype=dtype, requires_grad=True)

    def block(x):
        with sdt.scope(rng):
            return F.dropout(x)

    with pytest.raises(RuntimeError, match="state has moved"):
        checkpoint(block, x, preserve_rng_state=False).sum().backward()


@each_kind
def test_a_checkpoint_whose_draws_lie_ahead_of_the_scope(checkpoint):
    x = torch.ones(64, requires_grad=True)
    with sdt.scope(sd.default_rng(1)):
        with torch.random.fork_rng():
            y = checkpoint(F.dropout, x + 0 * torch.rand(()))
        torch.rand(())
        y.sum().backward()
    assert torch.equal(x.grad, y)


@each_kind
def test_a_first_pass_outside_a_scope_is_repeated_inside_one(checkpoint):
    x = torch.ones(64, requires_grad=True)
    y = checkpoint(F.dropout, x)
    with sdt.scope(sd.default_rng(1)):
        y.sum().backward()
    assert torch.equal(x.grad, y)


@each_kind
def test_a_backward_hook_draws_new_numbers(checkpoint):
    rng, weight = sd.default_rng(1), torch.ones(4, requires_grad=True)
    weight.register_hook(torch.rand_like)
    with sdt.scope(rng):
        checkpoint(lambda x: layer(x * weight), torch.ones(4, requires_grad=True)).sum().backward()
    assert torch.equal(weight.grad, sd.default_rng(1).advance(2).random(out=torch.empty(4)))


def compiled(function, **options):
    torch.compiler.reset()
    return torch.compile(function, fullgraph=True, **{"backend": "aot_eager"} | options)


def many_draws(x):
    torch.rand(len(x))  # unused, but counted
    noise = torch.empty_like(x).uniform_(1, 2) + torch.randint(9, x.shape) + torch.rand_like(x)
    noise = noise + torch.bernoulli(torch.rand_like(x)) + torch.multinomial(noise, 1)
    noise = sdt.stochastic_round(noise, torch.bfloat16).float()
    return F.dropout1d(F.dropout(x * noise, 0.5)[..., None], 0.5)


@pytest.mark.parametrize("ids", [None, IDS])
def test_compiled_draws_are_eagers(ids):
    assert two_steps(compiled(many_draws), ids) == two_steps(many_draws, ids)


def test_a_replay_that_ends_in_compiled_code():
    function, x = compiled(layer), torch.ones(3, 16)
    with sdt.scope(sd.default_rng(1), IDS):
        state, first = torch.get_rng_state(), function(x)
    torch.set_rng_state(state)
    assert torch.equal(function(x), first)
    torch.rand(1)
    assert not torch.equal(torch.get_rng_state(), torch.Generator().set_state(state).get_state())


def test_one_graph_serves_any_batch_and_ids():
    function = compiled(layer, dynamic=True)
    assert two_steps(function) == two_steps(layer)
    with torch.compiler.set_stance("fail_on_recompile"):
        for ids in (None, [4, 3, 2, 1, 0]):
            assert two_steps(function, ids, rows=5) == two_steps(layer, ids, rows=5)


@each_kind
def test_a_checkpoint_inside_or_around_a_compiled_function(checkpoint):
    expected = two_steps(layer)
    assert two_steps(compiled(lambda x: checkpoint(layer, x))) == expected
    assert two_steps(partial(checkpoint, compiled(layer))) == expected


def test_inductor_keeps_graphs_for_a_scope_apart_from_others(tmp_path, monkeypatch):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path))

    def model(x):
        return KINDS[0](lambda x: F.dropout(x, 0.5), x)

    function = compiled(model, backend="inductor")
    x, expected = torch.ones(3, 16, requires_grad=True), two_steps(model)
    function(x).sum().backward()
    assert two_steps(function) == expected
    before = torch.get_rng_state()
    function(x)
    assert not torch.equal(torch.get_rng_state(), before)
