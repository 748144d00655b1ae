"""How states reach a compiled function, and where it leaves them."""

import dataclasses
import functools
import itertools
import threading
import types
from concurrent.futures import ThreadPoolExecutor

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import samedraw as sd
import samedraw.jax as sdj
from comparing import Engine, assert_as_eager, assert_same, counting_traces, state

pytestmark = pytest.mark.usefixtures("each_engine")

GLOBAL_RNG = sd.State(0)


def test_it_compiles_once_for_any_key_and_counter(caplog):
    draw = counting_traces(lambda rng: (rng.normal(size=3), rng.bits(3), sd.bits()))
    draw(state(0))
    with jax.log_compiles():
        for key, counter in [(2**64 - 1, 2**32 - 1), (2**63 + 5, 2**64 - 2), (7, 2**40)]:
            rng, eager = state(key, counter=counter), state(key, counter=counter)
            with sd.seeded(state(key)):
                values = draw(rng)
            assert_same(values, (eager.normal(size=3), eager.bits(3), state(key).bits()))
            assert rng == eager
        assert (draw.traces, caplog.text) == (1, "")
        sdj.jit(lambda rng: rng.bits())(rng)
        assert "Compiling" in caplog.text


def test_states_inside_containers_and_keywords():
    def function(nest):
        return nest["a"][1].normal(nest["loc"]), nest["chains"].random(2)

    nest = {"a": [state(1), state(2)], "chains": state(3).split(4), "loc": np.float32(2)}
    assert_as_eager(function, nest)
    sdj.jit(function)(nest=nest)
    assert [rng.counter for rng in nest["a"]] == [0, Engine.calls_of_a_normal()]


def test_module_level_samplers_draw_from_an_argument_only_inside_using():
    def function(rng):
        before = sd.random()
        with sd.using(rng):
            inside = sd.normal()
        return before, inside, sd.random(), rng.random()

    assert_as_eager(function, state(1))
    rng, start = state(1), sd.get_state().counter
    sdj.jit(function)(rng)
    assert (rng.counter, sd.get_state().counter - start) == (Engine.calls_of_a_normal() + 1, 2)


def test_the_callers_scope_is_read_at_each_call():
    draw, rng = counting_traces(lambda: sd.bits(2)), state(5)
    with sd.using(rng):
        assert_same(draw(), state(5).bits(2))
    with sd.seeded(state(6)):
        assert_same(draw(), state(6).bits(2))
    assert_same(draw(), state(99).bits(2))
    assert (draw.traces, rng.counter, sd.get_state().counter) == (1, 1, 1)


class Slotted:
    __slots__ = ("rng",)

    @property
    def source(self):
        return self.rng


def global_bits():
    return GLOBAL_RNG.bits(2)


def holders():
    """A function that closes over a state, and a way to put another in its place."""
    cell = None

    def rebind(rng):
        nonlocal cell
        cell = rng

    box, items, slotted = types.SimpleNamespace(), {"rngs": [None]}, Slotted()
    module, local = types.ModuleType("settings"), threading.local()
    inner = sdj.jit(global_bits)
    set_global = functools.partial(globals().__setitem__, "GLOBAL_RNG")
    return {
        "cell": (lambda: cell.bits(2), rebind),
        "global of a helper": (lambda: global_bits(), set_global),
        "global of a nested jit": (lambda: inner(), set_global),
        "attribute": (lambda: box.rng.bits(2), functools.partial(setattr, box, "rng")),
        "item": (lambda: items["rngs"][0].bits(2), lambda rng: items.update(rngs=[rng])),
        "slot": (lambda: slotted.source.bits(2), functools.partial(setattr, slotted, "rng")),
        "module": (lambda: module.rng.bits(2), functools.partial(setattr, module, "rng")),
        "thread": (lambda: local.rng.bits(2), functools.partial(setattr, local, "rng")),
        "method": (lambda: box.draw(2), lambda rng: setattr(box, "draw", rng.bits)),
    }


@pytest.mark.parametrize("holder", holders())
def test_a_closed_over_state_is_read_afresh(holder):
    function, put = holders()[holder]
    draw = counting_traces(function)
    for seed in (1, 2):
        rng, eager = state(seed), state(seed)
        put(rng)
        assert_same([draw(), rng.random(), draw()], [eager.bits(2), eager.random(), eager.bits(2)])
        assert rng == eager
    assert draw.traces == 1


def test_it_traces_again_when_the_routes_to_a_state_change():
    first = second = state(1)
    rngs = [state(3)]
    draw = sdj.jit(lambda: (first.bits(), second.bits(), rngs[-1].bits()))
    eager = state(1)
    assert_same(draw(), (eager.bits(), eager.bits(), state(3).bits()))
    second = state(2)
    assert_same(draw()[:2], (eager.bits(), state(2).bits()))
    rngs.append(state(4))
    assert_same(draw()[2], state(4).bits())
    first = state(5).split(3)
    assert_same(draw()[0], state(5).split(3).bits())


def test_links_back_to_an_owner_cause_no_new_trace():
    model = types.SimpleNamespace(rng=state(1), agents=[])
    draw = counting_traces(lambda: model.rng.bits())
    for _ in range(3):
        model.agents.append(types.SimpleNamespace(model=model))
        draw()
    assert (draw.traces, model.rng.counter) == (1, 3)


def test_static_arguments_and_the_states_that_they_hold():
    @dataclasses.dataclass(unsafe_hash=True)
    class Model:
        rng: sd.State = dataclasses.field(compare=False)

        @functools.partial(sdj.jit, static_argnums=0, static_argnames="size")
        def draw(self, size):
            return self.rng.bits(size)

    assert_same(Model(state(1)).draw(2), state(1).bits(2))
    assert_same(Model(state(2)).draw(2), state(2).bits(2))
    assert_same(Model(state(2)).draw(size=3), state(2).bits(3))


def test_one_state_under_two_names():
    rng, chains = state(1), state(2).split(4)
    both = sdj.jit(lambda a, b: (a.bits(), b.bits()))
    with_closure = sdj.jit(lambda a: (a.bits(), rng.bits()))
    with_scope = sdj.jit(lambda a: (a.bits(), sd.bits()))
    for function in (with_closure, with_scope, lambda a: both(a, state(3))):
        function(state(4))  # so that the names come together only on a later call
    before = (rng.copy(), chains.copy(), sd.get_state())
    for call in (
        lambda: both(rng, rng),
        lambda: with_closure(rng),
        sd.using(rng)(lambda: with_scope(rng)),
        lambda: both(chains[1], chains[1]),
        lambda: both(chains, chains[3]),
        lambda: both(chains[:2], chains[1:]),
        lambda: both(chains[[0, 0]], rng),
        lambda: sdj.jit(lambda a: both(a, a))(rng),
    ):
        with pytest.raises(ValueError, match="one state under two names"):
            call()
        assert (rng, chains, sd.get_state()) == before


def test_names_that_do_not_clash():
    rng, chains = state(1), state(2).split(4)
    assert_same(sdj.jit(lambda a, unused: a.bits())(rng, rng), state(1).bits())
    sdj.jit(lambda a, b: (a.bits(), b.derive("noise").bits()))(rng, rng)
    sdj.jit(lambda a, b: (a.bits(), b.normal()))(chains[:2], chains[3])
    assert (rng.counter, chains.counters.tolist()) == (2, [1, 1, 0, Engine.calls_of_a_normal()])


def test_nested_jit():
    inner = sdj.jit(lambda rng, loc: (rng.normal(loc), sd.bits(), rng.fork()))

    def outer(rng, other):
        first = rng.random()
        with sd.using(other):
            value, bits, child = inner(rng, first)
        closing = sdj.jit(lambda: rng.normal(first))
        return value, bits, child.bits(), inner(other, first), closing(), rng.random()

    assert_as_eager(outer, state(1), state(2))


def test_children():
    def function(rng, chains, step, ids):
        a, b = rng.advance(2**40).split(2)
        agents = rng.derive("infect", step, ids)
        values = [
            state.normal(size=2)
            for state in (a, b, a, rng.fork(), rng.copy(), rng, agents, rng.derive("", 2**63, "é"))
        ]
        of_chains = (chains.fork(), chains.advance(3).copy(), chains.derive(step, "x"))
        return values, a, agents, rng.split(3), rng.derive([2**64 - 1, 1]), of_chains

    ids = np.array([4, 200, 0], np.uint8)
    assert_as_eager(function, state(1), state(2).split(3), np.int32(7), ids)


def test_a_returned_argument_is_the_same_object():
    rng = state(1)
    _, returned = sdj.jit(lambda rng: (rng.random(), rng))(rng)
    assert returned is rng
    assert rng.counter == 1


def test_threads_never_share_a_counter():
    rng = state(1)
    draw = sdj.jit(lambda: jnp.stack([rng.bits(), rng.bits()]))
    with ThreadPoolExecutor(4) as pool:
        pairs = [tuple(pair.tolist()) for pair in pool.map(lambda _: draw(), range(200))]
    eager = state(1)
    assert sorted(pairs) == sorted((eager.bits(), eager.bits()) for _ in range(200))
    assert rng == eager


def test_another_thread_draws_eagerly_during_a_trace():
    other, expected = state(2), state(2).bits()

    def function(rng):
        with ThreadPoolExecutor(1) as pool:
            assert pool.submit(other.bits).result() == expected
        return rng.bits()

    assert_same(sdj.jit(function)(state(1)), state(1).bits())


def test_with_jit_disabled():
    def function(rng):
        return sdj.scan(lambda carry, _: (carry, rng.bits()), 0, length=3)[1]

    expected = sdj.jit(function)(state(1))
    with jax.disable_jit():
        assert_same(sdj.jit(function)(state(1)), expected)


def test_a_state_brings_its_real_type_and_its_children_keep_it(x64):
    held = [None]

    def function(rng):
        return rng.normal(size=2), rng.split(2).fork(), held[0].derive("a").random(2), sd.random(2)

    compiled = sdj.jit(function)
    for given, closed_over, scope in itertools.product(["float32", "float64"], repeat=3):
        held[0], results = state(2, dtype=closed_over), []
        for run in (compiled, function):
            with sd.seeded(state(3), dtype=scope):
                results.append(run(state(1, dtype=given)))
        assert_same(*results)


def test_engines_mix_and_each_gets_its_own_trace():
    held = [None]

    def function(rng):
        return rng.normal(size=2), held[0].fork().normal(size=2), sd.normal(size=2), rng.split(2)

    compiled = sdj.jit(function)
    for closed_over, scope in itertools.product(["threefry", "ars"], repeat=2):
        results = []
        for run in (compiled, function):
            held[0] = sd.State(2, engine=closed_over)
            with sd.seeded(sd.State(3, engine=scope)):
                results.append(run(state(1)))
        assert_same(*results)


def test_the_default_type_without_x64_mode_is_an_error_that_shows_the_fix():
    rng = state(1, dtype="float64")
    for draw in (
        lambda rng: rng.normal(),
        lambda rng: rng.split(2).gamma(2.0),
        lambda rng: sdj.scan(lambda c, _: (c, rng.derive(1).random()), 0, length=2),
        lambda rng: jax.grad(lambda scale: rng.normal(0, scale))(1.0),
        lambda rng: sd.using(rng)(sd.dirichlet)([1, 2]),
    ):
        with pytest.raises(TypeError, match=r"jax_enable_x64.*\(seed, dtype='float32'\)"):
            sdj.jit(draw)(rng)
    assert rng.counter == 0
    assert_as_eager(lambda rng: (rng.normal(size=2, dtype="float32"), rng.integers(9)), rng)


def test_traced_ids_broadcast_at_any_step():
    def function(rng, chains, ids):
        children = rng.derive(ids, "a", ids[:1], [4, 5, 6])
        return children.random(2), chains.derive(2, ids), chains.derive(ids[0])

    assert_as_eager(function, state(1), state(2).split(3), np.int32([7, 0, 9]))
    with pytest.raises(ValueError, match="broadcast"):
        sdj.jit(function)(state(1), state(2).split(3), np.int32([7, 0]))


def test_a_traced_negative_id_is_its_64_bits():
    compiled = sdj.jit(lambda rng, ids: rng.derive(ids).bits(dtype=np.uint32))
    expected = sd.State(1).derive([1, 2**64 - 2]).bits(dtype=np.uint32)
    assert np.array_equal(compiled(sd.State(1), np.int32([1, -2])), expected)


def test_a_column_of_texts_is_derived_outside():
    with pytest.raises(TypeError, match="column of texts"):
        sdj.jit(lambda rng: rng.derive(["a", "b"]).random())(sd.State(1))
