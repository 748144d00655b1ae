"""Each of Python's ways of seeding gives the engine that the table in docs/engines.md names."""

import contextlib
import re
from pathlib import Path

import pytest
import samedraw as sd

GUIDE = (Path(__file__).parents[2] / "docs/engines.md").read_text("utf-8")
PYTHON_ROWS = GUIDE[GUIDE.index("| Python |") : GUIDE.index("| PyTorch |")]


def claims():
    for row in PYTHON_ROWS.splitlines():
        _, _, ways, engine, ways_to_ars, _ = row.split("|")
        for cell, name in ((ways, engine.strip(" *").lower()), (ways_to_ars, "ars")):
            yield from ((code, name) for code in re.findall("`(sd[^`]+)`", cell))


def engine_of(code):
    made = eval(code, {"sd": sd, "seeds": [42]})
    if isinstance(made, sd.BitGenerator):
        return made.state["bit_generator"]
    with made if isinstance(made, contextlib.AbstractContextManager) else contextlib.nullcontext():
        return getattr(made, "engine", sd.get_state().engine)


# A key's `engine` is "key". The tests of keys compare them with JAX's ThreeFry.
@pytest.mark.parametrize(("code", "engine"), [each for each in claims() if "Key" not in each[0]])
def test_the_table_names_the_engine(code, engine):
    with sd.seeded(0):
        assert engine in engine_of(code)


def test_the_first_uniforms():
    shown = re.findall(r"\| (0\.\d+) \|$", GUIDE, re.MULTILINE)
    assert shown == [f"{seed(42).random():.4f}" for seed in (sd.default_rng, sd.State, sd.PCG32)]
