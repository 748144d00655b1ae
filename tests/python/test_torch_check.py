"""samedraw.torch.check names the first draw that does not follow its sample."""

import random
from collections import OrderedDict

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt
from torch import nn
from torch.nn import functional as F
from torch.utils.checkpoint import checkpoint

BATCH = {
    "ids": torch.arange(10, 18),
    "x": torch.ones(8, 8, 6, requires_grad=True),
    "lengths": [7, 3, 2, 5, 1, 2, 3, 2],
    "task": "a setting",
}


class StepsFirst(nn.Sequential):
    def forward(self, x):
        return super().forward(x.transpose(0, 1)).transpose(0, 1)


def step_of(model, rng=None, **layout):
    def step(batch):
        with sdt.scope(rng or sd.default_rng(1), batch["ids"], **layout):
            return model(batch["x"][:, : max(batch["lengths"]) if "ragged" in layout else None])

    return step


def test_a_step_that_passes_is_run_three_times_and_moves_no_state():
    rng, sizes = sd.default_rng(1), []

    def model(x):
        sizes.append(len(x))
        y = checkpoint(F.dropout, x * torch.rand(()), use_reentrant=False)
        y.sum().backward()
        return y

    sdt.check(step_of(model, rng), BATCH)
    assert (sizes, rng.counter) == ([8, 4, 4], 0)


def test_a_step_without_a_scope_gets_one():
    sdt.check(nn.Dropout(), torch.ones(5, 9))
    with pytest.raises(AssertionError, match="axis 1"):
        sdt.check(lambda pair: StepsFirst(nn.Dropout())(pair[0]), (BATCH["x"], np.arange(8)))


@pytest.mark.parametrize("layout", [{}, {"ragged": True}])
def test_it_names_the_first_draw_that_differs_with_its_module(layout):
    inner = StepsFirst(OrderedDict(noise=nn.Dropout()))
    model = nn.Sequential(OrderedDict(first=nn.Dropout(), block=inner, last=nn.Dropout()))
    batch = BATCH | {"lengths": [8] * 8}
    with pytest.raises(AssertionError, match=r"draw 2, .* in block.noise \(Dropout\).*batch_dim=1"):
        sdt.check(step_of(model, **layout), batch)
    sdt.check(step_of(inner, batch_dim=1, **layout), batch)


def test_padding_needs_ragged():
    with pytest.raises(AssertionError, match="ragged=True"):
        sdt.check(step_of(nn.Dropout(), ragged=False), BATCH)
    sdt.check(step_of(nn.Dropout(), ragged=True), BATCH)


def test_a_batch_of_two_finds_what_a_batch_of_one_would_change():
    with pytest.raises(AssertionError, match=r"with the shape \(\)"):
        sdt.check(lambda x: x * torch.rand(1), torch.ones(2))
    sdt.check(lambda x: x * torch.rand(()), torch.ones(2))


def by_place(batch):
    with sdt.scope(sd.default_rng(1), range(len(batch["x"]))):
        F.dropout(batch["x"])


def two_views(x):
    return F.dropout(x.repeat(2, 1, 1)).chunk(2)[1]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (by_place, "samples 4 to 7 .* other values"),
        (step_of(lambda x: [torch.rand(()) for _ in x]), "draw 5, .* is missing"),
        (step_of(lambda x: torch.rand(()) if len(x) > 4 else torch.randn(())), "draw normal"),
        (lambda batch: F.dropout(step_of(F.dropout)(batch)), "outside its scopes"),
        (step_of(lambda x: torch.rand(12)), "shape does not depend on the batch"),
        (step_of(two_views), "rows together"),
        (step_of(lambda x: x * random.random()), "Python's random"),
        (step_of(lambda x: x * np.random.rand()), "NumPy"),
    ],
)
def test_other_faults(step, cause):
    with pytest.raises(AssertionError, match=cause):
        sdt.check(step, BATCH)


@pytest.mark.parametrize("batch", [3, torch.ones(1, 4), (torch.ones(4), torch.ones(5))])
def test_a_batch_that_cannot_be_halved(batch):
    with pytest.raises(ValueError, match="number of samples"):
        sdt.check(print, batch)
