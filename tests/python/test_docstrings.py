"""Each sampler's docstring has its parameters, and an example that runs."""

import doctest
import inspect
import re

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import PARAMS

each_sampler = pytest.mark.parametrize(
    "name", [*PARAMS, "bytes", "permutation", "permuted", "shuffle"]
)


@each_sampler
def test_it_has_a_law_and_describes_each_parameter_in_order(name):
    sampler = getattr(sd, name)
    before, listed = inspect.getdoc(sampler).split("\n\nParameters\n----------\n")
    assert len(before.split("\n\n")) >= 2
    described = re.findall(r"^(\w+) : .+\n    \S", listed, re.MULTILINE)
    assert described == list(inspect.signature(sampler).parameters)


@each_sampler
def test_its_example_runs(name):
    text = inspect.getdoc(getattr(sd, name))
    example = doctest.DocTestParser().get_doctest(text, {"np": np, "sd": sd}, name, None, None)
    assert any(f".{name}(" in line.source for line in example.examples)
    assert any(line.want for line in example.examples)
    assert doctest.DocTestRunner().run(example).failed == 0


def test_the_examples_of_the_other_public_names_run():
    things = [sd, *(getattr(sd, name) for name in sd.__all__)]
    things += [getattr(sd.State, name) for name in dir(sd.State) if not name.startswith("_")]
    texts = {inspect.getdoc(thing) for thing in things}
    texts -= {inspect.getdoc(getattr(sd, name)) for name in PARAMS}
    runner = doctest.DocTestRunner()
    for text in sorted(texts):
        with sd.seeded(0):  # so that an example which sets the global state leaves no trace
            runner.run(doctest.DocTestParser().get_doctest(text, {"np": np, "sd": sd}, "", None, 0))
    assert runner.failures == 0
    assert runner.tries > 30
