"""Ports of a NumPy script and an R script print what the scripts print."""

import pytest
from languages import command_of, run


@pytest.mark.parametrize("language", ["rs", "mjs"])
def test_a_port_prints_what_the_originals_print(language):
    numpy, r = (run(*command_of("examples/replay/original", each)) for each in ("py", "R"))
    assert (numpy[0], r[0]) == ("bootstrap", "treated")
    assert run(*command_of("examples/replay/ported", language)) == numpy + r
