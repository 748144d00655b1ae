"""States: each chain draws what it would alone."""

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import CALLS, COV, ELEMENTWISE, same


def staggered(count):
    return sd.States(sd.State(seed, counter=2**64 - 1 - seed) for seed in range(count))


def check_against_single_states(chains, together, alone):
    states = [chain.copy() for chain in chains]
    values = together(chains)
    assert same(values, np.stack([alone(state, i) for i, state in enumerate(states)]))
    assert list(chains) == states


@pytest.mark.parametrize(("name", "params"), CALLS)
@pytest.mark.parametrize("size", [(), 1, 2, 3, (2, 35), 0])
def test_every_sampler(name, params, size):
    def draw(source, _=None):
        return getattr(source, name)(size=size, **params)

    check_against_single_states(staggered(19), draw, draw)


@pytest.mark.parametrize("name", [name for name, params in ELEMENTWISE.items() if params])
def test_parameters_for_each_chain(name):
    (first, value), *rest = ELEMENTWISE[name].items()
    each = value + np.arange(19) * (1 if isinstance(value, int) else 0.02)
    check_against_single_states(
        staggered(19),
        lambda chains: getattr(chains, name)(size=3, **{first: each[:, None]}, **dict(rest)),
        lambda state, i: getattr(state, name)(size=3, **{first: each[i]}, **dict(rest)),
    )


@pytest.mark.parametrize(
    ("name", "each", "rest"),
    [
        ("normal", np.arange(10.0).reshape(5, 2), (2.0,)),
        ("dirichlet", np.arange(1.0, 16.0).reshape(5, 3), ()),
        ("multivariate_normal", np.arange(15.0).reshape(5, 3), (COV,)),
        ("multinomial", np.arange(5), ([0.2, 0.8],)),
        ("categorical", np.arange(40.0).reshape(5, 2, 4) % 3, ()),
    ],
)
def test_without_a_size_the_first_axis_is_the_chains(name, each, rest):
    check_against_single_states(
        staggered(5),
        lambda chains: getattr(chains, name)(each, *rest),
        lambda state, i: getattr(state, name)(each[i], *rest),
    )


def test_items_are_chosen_along_any_axis():
    def draw(source, _=None):
        return source.choice(np.arange(12).reshape(3, 4), size=2, axis=1)

    check_against_single_states(staggered(5), draw, draw)


@pytest.mark.parametrize("size", [1, 3, 25])
def test_parameters_that_need_converting(size):
    means = [[float(i)] for i in range(23)]  # a list, which the extension passes on to Python
    check_against_single_states(
        staggered(23),
        lambda chains: chains.normal(means, size=size),
        lambda state, i: state.normal(float(i), size=size),
    )


@pytest.mark.parametrize(
    "index", [4, -1, np.s_[2:5], np.s_[::-3], [7, 1], [], np.arange(9) % 2 == 0, np.uint8(3)]
)
def test_a_selection_is_live(index):
    chains = sd.State(1).split(9)
    expected = chains.copy().random(size=2)[index]
    assert same(chains[index].random(size=2), expected)
    moved = np.zeros(9, np.uint64)
    moved[index] = 1
    assert same(chains.counters, moved)


def test_selections_of_selections_outlive_their_parent():
    chain = sd.State(1).split(9)[::2][[3, 1]][0]
    assert chain == sd.State(1).split(9)[6]


def test_a_chain_listed_twice_draws_twice_or_not_at_all():
    chains = sd.State(1).split(2)
    alone = chains[1].copy()
    with pytest.raises(MemoryError):
        chains[[1, 1]].random(2**46)
    assert chains[[1, 1]].random().tolist() == [alone.random(), alone.random()]


@pytest.mark.parametrize("index", [3, -4, [0, 3], [True, False], 1.0, (0, 0), [[0]], None])
def test_bad_indices(index):
    with pytest.raises(IndexError):
        sd.State(1).split(3)[index]


def test_out_must_have_a_row_for_each_chain():
    chains = sd.State(1).split(3)
    assert same(chains.copy().random(out=np.empty((3, 2))), chains.copy().random(2))
    for shape in [(), (2,), (2, 3)]:
        with pytest.raises(ValueError, match="out has the shape"):
            chains.random(out=np.empty(shape))


@pytest.mark.parametrize("ids", [np.array([5, 0, 9], ">i2"), [2**64 - 1, 3], range(3), []])
def test_derive_with_ids_is_derive_of_each(ids):
    rng = sd.State(42)
    assert list(rng.derive("infect", 7, ids)) == [rng.derive("infect", 7, i) for i in ids]


def test_children_of_chains():
    chains = staggered(4)
    states = [chain.copy() for chain in chains]
    assert list(chains.derive("a", 1)) == [state.derive("a", 1) for state in states]
    assert list(chains.fork()) == [state.fork() for state in states]
    assert list(chains.advance(5)) == [state.advance(5) for state in states]
    assert chains.keys.tolist() == [0, 1, 2, 3]


IDS, OTHERS = np.array([5, 0, 9]), [2**64 - 1, 3, 3]


@pytest.mark.parametrize(
    "steps",
    [
        (IDS, "a", 4),
        ("a", IDS, OTHERS),
        ([7], 2, IDS, "b", range(3)),
        (IDS, np.array([7]), np.array(2)),
    ],
)
def test_arrays_at_any_step_broadcast(steps):
    def steps_of(i):
        return [s if np.ndim(s) == 0 else s[i % len(s)] for s in steps]

    rng, chains = sd.State(42), staggered(3)
    assert list(rng.derive(*steps)) == [rng.derive(*steps_of(i)) for i in range(3)]
    assert staggered(1).derive(*steps) == staggered(1)[0].derive(*steps)
    for parents in (chains, chains[::-1]):
        assert list(parents.derive(*steps)) == [parents[i].derive(*steps_of(i)) for i in range(3)]
    assert chains == staggered(3)


@pytest.mark.parametrize(
    "seeds", [[2**64 - 1, 0, 2**63 + 1], np.array([3, 1, 2], ">i2"), range(3), [-1, 2**64 - 1, 5]]
)
@pytest.mark.parametrize("counters", [0, 7, [2**64 - 1, 0, 5], np.arange(3)])
def test_from_seeds(seeds, counters):
    each = np.broadcast_to(np.array(counters, object), 3)
    expected = [sd.State(seed, counter=n) for seed, n in zip(seeds, each, strict=True)]
    assert list(sd.States.from_seeds(seeds, counters=counters)) == expected


def test_advance_by_an_array_reaches_through_a_selection():
    chains = sd.State(1).split(4).advance([1, 2, 3, 2**64 - 1])
    chains[[3, 0, 0]].advance(np.array([5, 10, 20]))
    assert chains.counters.tolist() == [31, 2, 3, 4]


@pytest.mark.parametrize(
    ("pattern", "call"),
    [
        ("n must", lambda chains: chains.advance([1, 2])),
        ("n must", lambda chains: chains.advance([1, -2, 3])),
        ("n must", lambda chains: chains.advance(np.ones(3))),
        ("broadcast", lambda chains: chains.derive([1, 2])),
        ("seed", lambda chains: chains.from_seeds(5)),
        ("seed", lambda chains: chains.from_seeds([1.5])),
        ("seed", lambda chains: chains.from_seeds([2**64])),
        ("counters", lambda chains: chains.from_seeds([1, 2], [1, 2, 3])),
        ("pcg32", lambda chains: chains.from_seeds([1], engine="pcg32")),
        ("(?i)pcg32", lambda chains: chains.parse(str(sd.PCG32(1)))),
        ("text", lambda chains: chains.parse(None)),
    ],
)
def test_refusals_leave_the_chains(pattern, call):
    chains = staggered(3)
    with pytest.raises((TypeError, ValueError), match=pattern):
        call(chains)
    assert chains == staggered(3)


@pytest.mark.parametrize("count", [0, 1, 5000])
def test_the_text_is_one_state_a_line(count):
    chains = sd.State(1).split(count)[::-1].advance(np.arange(count))
    assert str(chains) == "\n".join(map(str, chains))
    assert sd.States.parse(str(chains)) == chains
