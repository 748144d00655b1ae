"""Four simulations that draw one value at a time print the same bits in every language."""

import pytest
from languages import ROOT, command_of, run

PROGRAMS = sorted(path.name for path in (ROOT / "examples/one_value").glob("models*"))

# Version 0.2.0 printed these, by its vector kernels.
EXPECTED = {
    "gibbs": 0.6324624550644746,
    "gillespie": 990.7972648301852,
    "gene": 846.5733008762161,
    "tau-leap": 66.8329,
}


def printed_by(program):
    stem, language = program.split(".")
    return run(*command_of(f"examples/one_value/{stem}", language))


@pytest.mark.parametrize("program", PROGRAMS)
def test_it_prints_the_same_bits(program):
    words = printed_by(program)
    assert dict(zip(words[::2], map(float, words[1::2]), strict=True)) == EXPECTED
