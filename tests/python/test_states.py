"""States and keys as values, and their pickles."""

import copy
import pickle
import pickletools
import sys

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import same


def pcg32_with_a_spare():
    rng = sd.PCG32(42)
    rng.normal(size=3)
    return rng


MOVING = [
    lambda: sd.State(2**64 - 1, counter=2**63),
    pcg32_with_a_spare,
    lambda: sd.State(1).split(3),
]


@pytest.mark.parametrize("make", MOVING)
@pytest.mark.parametrize(
    "duplicate",
    [
        lambda rng: rng.copy(),
        copy.copy,
        copy.deepcopy,
        lambda rng: type(rng).parse(f" {str(rng).upper()}\r\n\r\n"),
        *(lambda rng, p=p: pickle.loads(pickle.dumps(rng, p)) for p in (0, 2, 5)),
    ],
)
def test_a_duplicate_is_equal_and_then_on_its_own(make, duplicate):
    rng = make()
    twin = duplicate(rng)
    assert twin == rng
    first = rng.normal(size=3)
    assert twin != rng
    assert same(twin.normal(size=3), first)
    assert twin == rng


def test_what_moves_has_no_hash_and_a_key_has():
    for make in MOVING:
        with pytest.raises(TypeError):
            hash(make())
    assert len({sd.Key(1), sd.Key(1), sd.Key(2)}) == 2
    assert sd.Key(1) != sd.State(1)


def test_printing():
    rng = sd.State(-1).advance(3)
    assert (rng.key, rng.counter) == (2**32 - 1, 3)
    assert repr(rng) == "<State key=0x00000000ffffffff counter=3>"
    for value in (sd.Key(7), pcg32_with_a_spare()):
        assert eval(repr(value), vars(sd)) == value


def test_entropy_differs():
    assert sd.State.from_entropy() != sd.State.from_entropy()


def test_derive_is_an_address():
    rng = sd.State(42)
    child = rng.derive("layer", np.int32(3))
    rng.normal(size=5)
    assert rng.derive("layer").derive(3) == child != rng.derive("layer", "3")
    assert rng.counter == 2


def test_a_states_call_uses_the_folded_key():
    assert same(
        sd.State(42, dtype="float32").advance(7).gamma(2.0, size=5),
        sd.Key(42).fold_in(7).gamma(2.0, size=5),
    )


def test_a_module_level_sampler_can_be_sent_to_a_worker():
    with sd.seeded(3):
        assert pickle.loads(pickle.dumps(sd.random))() == sd.State(3).random()


# Every later release must open these. They are protocol 0, which is text.
STATE_TEXT = "threefry2x32:000000000000002a:0000000000000003"
PCG32_TEXT = "pcg32:185706b82c2e03f8:000000000000006d:-"
PARSED = "c__builtin__\ngetattr\n(csamedraw\n{}\nVparse\ntR(V{}\ntR."
BYTES = "c_codecs\nencode\n(V{}\nVlatin1\ntR"
RELEASED_PICKLES = [
    (PARSED.format("State", STATE_TEXT), sd.State(42, counter=3)),
    (PARSED.format("PCG32", PCG32_TEXT), sd.PCG32(42)),
    (
        PARSED.format("States", rf"{STATE_TEXT}\u000a{STATE_TEXT}"),
        sd.States([sd.State(42, counter=3)] * 2),
    ),
    (PARSED.format("State", f"{STATE_TEXT}\nVfloat32"), sd.State(42, counter=3, dtype="float32")),
    (
        "c__builtin__\ngetattr\n(csamedraw\nStates\nV_from_bytes\ntR("
        + BYTES.format("*" + r"\u0000" * 7 + "\x03" + r"\u0000" * 7)
        + "Vthreefry\nVfloat32\ntR.",
        sd.States.parse(STATE_TEXT, "float32"),
    ),
    ("csamedraw\nKey\n(I42\ntR.", sd.Key(42)),
    (
        f"csamedraw\nDraw\n(V{STATE_TEXT}\nVnormal/box-muller\n(I2\nI3\ntVfloat32\n(F0.5\nI2\nttR.",
        sd.State(42, counter=3).lazy.normal(0.5, 2, size=(2, 3), dtype="float32"),
    ),
    (
        "csamedraw\nDraw\n(I42\nVchoice/weighted\n(I9\ntVint64\n((Vint16\n(I2\nt(I2\nt"
        + BYTES.format("\x01\\u0000\x03\\u0000")
        + "tttR.",
        sd.Key(42).lazy.choice(2, 9, p=np.array([1, 3], np.int16)),
    ),
    (
        "csamedraw\nBitGenerator\n(csamedraw\nKey\n(I42\ntRtR(dVbit_generator\n"
        "Vsamedraw.threefry2x32\nsVkey\nI42\nsVposition\nI0\nsb.",
        sd.BitGenerator(sd.Key(42)),
    ),
]


@pytest.mark.parametrize(("text", "value"), RELEASED_PICKLES)
def test_released_pickles_open(text, value):
    opened = pickle.loads(text.encode())
    if isinstance(value, sd.Draw):
        assert same(opened, value)
    elif isinstance(value, sd.BitGenerator):
        assert opened.state == value.state
    else:
        assert opened == value
    written = pickletools.genops(pickle.dumps(value, 0))
    modules = {arg.split()[0] for op, arg, _ in written if op.name == "GLOBAL"}
    assert {name for name in modules if name.startswith("samedraw")} == {"samedraw"}


def test_a_state_names_its_engine():
    rng = sd.State(1, engine="threefry")
    assert (rng, rng.engine, rng.derive([1]).engine) == (sd.State(1), "threefry", "threefry")
    assert sd.PCG32(1).engine == "pcg32"
    for engine in ("pcg32", "key", "mersenne"):
        with pytest.raises(ValueError, match=engine):
            sd.State(1, engine=engine)


def test_no_call_loses_a_reference_to_a_constant():
    """Before Python 3.12 they are counted, whichever Python the extension was built with."""

    def counts_after(repeats):
        for seed in range(repeats):
            sd.PCG32(seed).advance(1).shuffle(np.arange(2))
            sd.State(seed).split(2).advance(1).copy()[0].bernoulli()
            next(sd.State(seed).endless.bernoulli())
        return np.array(list(map(sys.getrefcount, (None, True, False, NotImplemented))))

    assert np.all(counts_after(10) - counts_after(8000) < 1000)
