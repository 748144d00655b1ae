"""What users saved with a release opens, and gives the numbers that the release gave."""

import pickle
from pathlib import Path

import numpy as np
import pytest
import samedraw as sd
from released_pickles import drawn_from
from sampler_calls import same

RELEASED = {
    (release, name): entry
    for release in ("0_1_0", "0_2_0")
    for name, entry in pickle.loads(
        Path(__file__).with_name(f"made_by_{release}.pickle").read_bytes()
    ).items()
}


@pytest.mark.parametrize(("release", "name"), RELEASED)
def test_a_releases_pickle_gives_its_numbers(release, name):
    saved, dtype, values = RELEASED[release, name]
    if b"numpy._core" in saved or b"numpy.random._pickle" in saved:
        pytest.importorskip("numpy", "2.0", "NumPy 1 cannot open NumPy 2's own pickles")
    if release == "0_1_0":  # its states hold no type
        sd.set_default_dtype("float32")
    sd.set_seed(7)
    assert same(drawn_from(pickle.loads(saved)), np.array(values, dtype))


def test_by_default_the_first_releases_states_are_float64_and_its_draws_unchanged():
    state, chains, draw = (RELEASED["0_1_0", name] for name in ("State", "States", "Draw"))
    assert pickle.loads(state[0]) == sd.State(42, counter=3, dtype="float64")
    assert pickle.loads(chains[0]).dtype == "float64"
    assert pickle.loads(draw[0]).read().tolist() == draw[2]
