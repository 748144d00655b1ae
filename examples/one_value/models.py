"""Four simulations that draw one value at a time, each with a parameter that depends on the last.
They print the same bits as models.cpp and the rest."""

import math

import samedraw as sd

STEPS = 20_000


def gibbs(rng: sd.State) -> float:
    """A Gibbs sampler of the density x^2 exp(-x y^2 - y^2 + 2y - 4x). Gives the mean of y."""
    y = total = 0.0
    for _ in range(STEPS):
        x = rng.gamma(3, 1 / (y * y + 4))
        y = rng.normal(1 / (x + 1), 1 / math.sqrt(2 * x + 2))
        total += y
    return total / STEPS


def gillespie(rng: sd.State) -> float:
    """Gillespie's method for a population with arrivals and deaths. Gives the time that passed."""
    time, alive = 0.0, 0
    for _ in range(STEPS):
        rate = 10 + 0.1 * alive
        time += rng.exponential(1 / rate)
        alive += 1 if rng.random() * rate < 10 else -1
    return time


def gene(rng: sd.State) -> float:
    """The same for a gene, whose four reactions make and destroy its messengers and its protein."""
    messenger_change, protein_change = (1, -1, 0, 0), (0, 0, 1, -1)
    time, messengers, proteins = 0.0, 0, 0
    for _ in range(STEPS):
        rates = [2, 0.2 * messengers, messengers, 0.05 * proteins]
        # sum() rounds otherwise from Python 3.12 on.
        time += rng.exponential(1 / (rates[0] + rates[1] + rates[2] + rates[3]))
        reaction = rng.choice(4, p=rates)
        messengers += messenger_change[reaction]
        proteins += protein_change[reaction]
    return time


def tau_leap(rng: sd.State) -> float:
    """Births and deaths in leaps of time. Gives the mean population."""
    alive, total = 100, 0
    for _ in range(STEPS):
        births = rng.poisson(2 + 0.05 * alive)
        alive += births - rng.binomial(alive, 0.08)
        total += alive
    return total / STEPS


print("gibbs", gibbs(sd.default_rng(1)))
print("gillespie", gillespie(sd.default_rng(2)))
print("gene", gene(sd.default_rng(3)))
print("tau-leap", tau_leap(sd.default_rng(4)))
