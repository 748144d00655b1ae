"""samedraw.quantile, pow and lgamma as calls. test_quantile_accuracy.py has their accuracy."""

import inspect
import re
import struct
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import same

U = np.linspace(0.001, 0.999, 301)


def known_sections():
    sections = defaultdict(list)
    for line in (Path(__file__).parents[1] / "known_functions.tsv").read_text().splitlines()[2:]:
        name, arguments, value = line.split("\t")
        reals = [struct.unpack(">d", bytes.fromhex(word))[0] for word in arguments.split(",")]
        sections[name].append((reals, int(value, 16)))
    return sections.items()


@pytest.mark.parametrize(
    ("name", "rows"), known_sections(), ids=lambda x: x if type(x) is str else ""
)
def test_known_answers(name, rows):
    function = getattr(sd.quantile, name, None) or getattr(sd, name)
    arguments, wanted = zip(*rows, strict=True)
    for values in (function(*np.array(arguments).T), [function(*each) for each in arguments]):
        assert np.array(values).view(np.uint64).tolist() == list(wanted)


@pytest.mark.parametrize("name", sd.quantile.__all__)
def test_it_takes_its_samplers_parameters_and_has_its_law(name):
    quantile = getattr(sd.quantile, name)
    _, *ours, _ = inspect.signature(quantile).parameters.values()
    theirs = inspect.signature(getattr(sd, name)).parameters
    assert all(theirs[param.name].default == param.default for param in ours)
    given = {p.name: 0.3 if p.name == "p" else 2 + k for k, p in enumerate(ours)}
    drawn = getattr(sd.default_rng(1), name)(**given, size=100_000)
    values = quantile(U, **given)
    assert np.all(np.diff(values) >= 0)
    assert np.all(np.searchsorted(np.sort(drawn), values, "right") / drawn.size > U - 0.008)
    assert np.all(np.searchsorted(np.sort(drawn), values, "left") / drawn.size < U + 0.008)


def test_arguments_broadcast_and_may_have_any_type():
    rates = np.array([[1], [300]], np.int16)
    counts = sd.quantile.poisson(U.astype("f4")[::-2], rates)
    assert (counts.shape, counts.dtype) == ((2, 151), np.int64)
    assert counts[1, 7] == sd.quantile.poisson(float(np.float32(U[::-2][7])), 300)
    assert type(sd.quantile.poisson(0.5)) is int
    assert type(sd.quantile.gamma(np.array(0.5), np.float32(2))) is float
    assert sd.quantile.beta([], 1, 2).shape == (0,)
    assert same(sd.pow([[2], [3]], [1, 2.0]), np.array([[2.0, 4], [3, 9]]))
    assert same(sd.pow(2, [[3]]), np.array([[8.0]]))
    assert sd.pow([], 2).shape == (0,)


@pytest.mark.parametrize("function", [sd.quantile.chisquare, sd.pow])
@pytest.mark.parametrize("view", [lambda x: x, lambda x: x[::-1]])
def test_out_may_overlap_the_argument(function, view):
    x = U.copy()
    out = view(x)
    assert function(x, 3, out=out) is out
    assert same(out, function(U, 3))


def test_refusals_name_their_cause():
    with pytest.raises(ValueError, match=r"u must be from 0 to 1 \(u\[1\] = nan") as raised:
        sd.quantile.normal([0.5, np.nan])
    assert raised.value.parameter == "u"
    with pytest.raises(ValueError, match=r"shape\[0, 1\] = 1e-09"):
        sd.quantile.gamma(0.5, [[1, 1e-9]])
    with pytest.raises(ValueError, match="u must be below 1"):
        sd.quantile.poisson(1, 3)
    with pytest.raises(ValueError, match="does not broadcast"):
        sd.quantile.beta(U, [1, 2], 1)
    with pytest.raises(TypeError, match="u must be real numbers"):
        sd.quantile.normal("0.5")
    with pytest.raises(TypeError, match="out holds float64, but the dtype is int64"):
        sd.quantile.poisson(U, out=U.copy())
    with pytest.raises(ValueError, match="at most 2\\^48"):
        sd.quantile.normal(np.broadcast_to(0.5, (2**30, 1)), np.broadcast_to(0.0, 2**30))


GUIDE = Path(__file__).parents[2] / "docs/scenarios.md"


def test_the_guides_correlations():
    call = r"`(\w+)\(([-\d., ]+)\)` \| "
    rows = re.findall(rf"\| {call}{call}(\S+) \| (\S+) \| (\S+) \|", GUIDE.read_text("utf-8"))
    assert len(rows) > 10
    u = sd.default_rng(1).random(10**6)
    for *calls, by_seed, by_uniforms, ratio in rows:
        pair = [(calls[k], list(map(float, calls[k + 1].split(",")))) for k in (0, 2)]
        x = [getattr(sd.default_rng(1), name)(*params, size=u.size) for name, params in pair]
        y = [getattr(sd.quantile, name)(u, *params) for name, params in pair]
        found = [f"{np.corrcoef(each)[0, 1]:.3f}" for each in (x, y)]
        assert found == [by_seed, by_uniforms], pair
        assert np.var(x[0] - x[1]) / np.var(y[0] - y[1]) == pytest.approx(float(ratio), rel=0.05)
