"""The law of `sample_logits`, against probabilities that are worked out exactly."""

import math
from fractions import Fraction

import numpy as np
import pytest
import samedraw as sd
from reference import ars, threefry
from scipy import stats

ENGINES = ["ars", "threefry", "pcg32"]
DRAWS = 40_000

# The logarithms of whole numbers, so that at these temperatures every probability is a fraction.
SHORT = [5, 0, 40, 13, 13, 1, 22, 13, 2, 0, 31]
LONG = [(i * i * 7 + i) % 29 for i in range(700)]


def exact_law(counts, temperature=1, top_k=0, top_p=1, min_p=0):
    weights = [Fraction(count) ** round(1 / temperature) for count in counts]
    ranks = sorted(range(len(weights)), key=lambda i: (-weights[i], i))[: top_k or None]
    total, ahead, kept = sum(weights[i] for i in ranks), 0, {}
    for i in ranks:
        if ahead < Fraction(top_p) * total and weights[i] >= Fraction(min_p) * max(weights):
            kept[i] = weights[i]
        ahead += weights[i]
    total = sum(kept.values())
    return np.array([float(kept.get(i, 0) / total) for i in range(len(weights))])


def draw_many(engine, logits, **settings):
    rows = np.broadcast_to(logits, (DRAWS, len(logits)))
    if engine == "pcg32":
        return sd.sample_logits(rows, **settings, rngs=[sd.PCG32(15)] * DRAWS)
    return sd.State(15, engine=engine).split(DRAWS).sample_logits(rows, **settings)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    "counts, settings",
    [
        (SHORT, {}),
        (SHORT, {"temperature": 0.5}),
        (SHORT, {"top_k": 5}),
        (SHORT, {"top_p": 0.8}),
        (SHORT, {"top_p": 0.3}),
        (SHORT, {"min_p": 0.1}),
        (SHORT, {"temperature": 0.5, "top_k": 6, "top_p": 0.93, "min_p": 0.05}),
        (LONG, {}),
        (LONG, {"temperature": 0.5, "top_k": 300, "top_p": 0.61}),
    ],
)
def test_frequencies_fit_the_exact_probabilities(engine, counts, settings):
    logits = [math.log(count) if count else -math.inf for count in counts]
    law = exact_law(counts, **settings)
    seen = np.bincount(draw_many(engine, logits, **settings), minlength=len(law))
    assert not seen[law == 0].any()
    assert stats.chisquare(seen[law > 0], DRAWS * law[law > 0]).pvalue > 1e-4


@pytest.mark.parametrize(
    "state, rare",  # found by search: the call gives this token a wait below 1e-9
    [(ars.State(ars.State.seeded(1).key, 2142), 14863), (threefry.State(1, 85095), 2968)],
    ids=ENGINES[:2],
)
def test_a_token_with_odds_of_a_billionth_wins_exactly_when_it_should(state, rare):
    text = str(state)
    at = state.call()

    def wait(i):
        return -math.log1p(-(at(i).word(0) * 2**32 + at(i).word(1)) / 2**64)

    usual = max(range(10), key=wait)
    odds = wait(rare) / wait(usual)
    assert odds < 1e-9
    logits = np.full(2**15, -np.inf)
    for factor, winner in (1 + 1e-8, rare), (1 - 1e-8, usual):
        logits[[usual, rare]] = 0, math.log(odds * factor)
        assert sd.State.parse(text).sample_logits(logits) == winner


@pytest.mark.parametrize("engine", ENGINES[:2])
def test_a_small_change_in_the_logits_rarely_changes_the_token(engine):
    rng = sd.default_rng(3)
    logits = rng.normal(size=(400, 5000))
    nudged = logits + rng.normal(scale=1e-3, size=logits.shape)
    chains = sd.State(4, engine=engine).split(len(logits))
    assert np.sum(chains.copy().sample_logits(logits) != chains.sample_logits(nudged)) <= 3
