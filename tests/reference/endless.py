"""Endless draws: laps of the longest draw that the sampler allows."""

import copy

from . import ars, normals
from .draws import Draw

LONGEST = 2**48


def endless_value(sampler, state, dtype, position, components=None, **params):
    """The value at any position below 2^64. `state` is as it was before the call."""
    if sampler is normals.normal and not isinstance(state, ars.State):
        sampler = normals.normal_inversion
    if components:
        shape = (LONGEST // components, components)
    else:
        shape = (params["n"] if sampler.name == "permuted_index" else LONGEST,)
    lap, within = divmod(position, shape[0] * (components or 1))
    source = copy.copy(state)
    if lap > 0:
        source = source.fork().derive(lap)
    return sampler.values(Draw(source, dtype, shape, params, [within]))[0]
