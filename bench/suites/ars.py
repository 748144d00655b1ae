"""The default generator's samplers against NumPy's, and its chains against JAX's."""

from collections.abc import Iterator
from dataclasses import replace

import native
from harness import Job, Peer, Row
from suites import samplers
from suites.engines import CHAINS, FLOATS, SIZES, vmapped_steps

TITLE = "ARS"


def for_isa(avx2: float, avx512: float) -> float:
    return avx512 if native.isa() == "avx512" else avx2


def small_steps() -> Iterator[Row]:
    for dtype, short in FLOATS.items():
        peer = Peer("jitted jax.vmap, f32", Job(vmapped_steps(), CHAINS), for_isa(10, 15))
        name = f"ARS 2 normals and 2 uniforms, {short}, for {CHAINS:,} chains, ns a chain"
        yield Row(name, native.chain_step(dtype, CHAINS), [peer])


def rows() -> Iterator[Row]:
    yield from small_steps()
    raised = {
        "gamma(5)": for_isa(5, 8),
        "beta(2, 5)": for_isa(5, 8),
        "normal(-1..1, 1..2) per element": for_isa(6, 8),
    }
    setup = samplers.Setup("ars", min(SIZES), for_isa(3, 5), raised)
    for part in (samplers.with_scalars, samplers.with_arrays, samplers.choosing, samplers.vectors):
        yield from part(setup)
    yield from samplers.without_a_namesake(replace(setup, target=1))
    for part in (samplers.long_dirichlets, samplers.large_covariances):
        yield from part(samplers.Setup("ars", target=1))
