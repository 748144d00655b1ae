"""One agent model, with `derive` and chains, prints the same bits in six languages."""

import functools

import pytest
from languages import command_of, run


@functools.cache
def printed_in(language):
    return run(*command_of("examples/agents/agents", language))


@pytest.mark.parametrize("language", ["py", "R", "rs", "go", "mjs"])
def test_it_prints_what_cpp_prints(language):
    assert printed_in("cpp")[::2][:2] == ["ill", "sum"]
    assert printed_in(language) == printed_in("cpp")
