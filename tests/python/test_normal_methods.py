"""A normal's `method` has its effect, or is refused."""

import pickle

import numpy as np
import pytest
import samedraw as sd

METHODS = {"ziggurat", "box-muller", "inversion", "pairs"}


@pytest.mark.parametrize(
    ("make", "default", "others"),
    [
        (sd.default_rng, "ziggurat", {"inversion"}),
        (sd.State, "box-muller", {"inversion"}),
        (sd.Key, "inversion", set()),
        (sd.PCG32, "box-muller", {"pairs"}),
    ],
)
def test_each_engine_has_its_own_methods(make, default, others):
    def draws(method):
        rng = make(1)
        lazy = pickle.loads(pickle.dumps(rng.lazy.normal(size=3, method=method)))
        return [*np.asarray(lazy), *rng.normal(size=3, method=method), rng.normal(method=method)]

    assert draws(default) == draws(None)
    assert all(draws(method) != draws(None) for method in others)
    for method in METHODS - {default} - others:
        rng = make(1)
        with pytest.raises(ValueError, match=f"has no normal by the method {method}"):
            rng.normal(method=method)
        assert rng == make(1)


def test_chains_and_box_muller():
    named, usual = sd.State(1).split(3), sd.State(1).split(3)
    assert (named.normal(size=(3, 3), method="box-muller") == usual.normal(size=(3, 3))).all()
    assert named == usual
    with pytest.raises(ValueError, match="box-muller"):
        sd.default_rng(1).split(3).normal(method="box-muller")


def test_an_endless_draw_has_no_box_muller():
    rng = sd.State(1)
    with pytest.raises(ValueError, match="depend on the draw's length"):
        rng.endless.normal(method="box-muller")
    assert rng == sd.State(1)


@pytest.mark.parametrize(("origin", "rng"), [(42, sd.Key(42)), (None, sd.default_rng(42))])
def test_a_released_pickle_called_every_default_box_muller(origin, rng):
    saved = f"I{origin}" if origin else f"V{rng}"
    text = f"csamedraw\nDraw\n({saved}\nVnormal/box-muller\n(I5\ntVfloat32\n(F0.5\nI2\nttR."
    assert (pickle.loads(text.encode())[:] == rng.normal(0.5, 2, 5, "float32")).all()
