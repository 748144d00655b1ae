"""Measures NumPy's ziggurat: python tools/numpy_layers.py > src/replay/originals/numpy_layers.h

NumPy's edges are up to 130 ulp from the exact ones, so the equations alone do not give its normals.
This sets its generator so that the next output is one of our choosing, and reads each layer from
the normal that comes out. It then checks the layers against the equations.
"""

import math

import numpy as np

MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645
LAYERS = 256
HEAD = """/* Written by tools/numpy_layers.py. Layer 0 is the base, and layer 1 is the top. */
#ifndef SDRAW_REPLAY_NUMPY_LAYERS_H
#define SDRAW_REPLAY_NUMPY_LAYERS_H

#include <stdint.h>

// clang-format off
static const struct {
    double step;     /* the layer's width / 2^52 */
    uint64_t inside; /* fewer steps than this are under the curve at any height */
    double height;   /* of the curve at the layer's edge; for layer 0, at the peak */
} numpy_layers[] = {"""

bits = np.random.PCG64(0)
generator = np.random.Generator(bits)


def probe(layer: int, steps: int) -> tuple[float, bool]:
    """The normal for this point, and whether it took only one output."""
    output = steps << 9 | layer  # a state below 2^64 is its own output
    before = (output - 1) * pow(MULTIPLIER, -1, 2**128) % 2**128
    bits.state = {**bits.state, "state": {"state": before, "inc": 1}}
    normal = generator.standard_normal()
    return normal, bits.state["state"]["state"] == output


def steps_inside(layer: int) -> int:
    low, high = 0, 2**52
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if probe(layer, middle)[1] else (low, middle)
    return low


def main() -> None:
    steps = [probe(layer, 1)[0] for layer in range(LAYERS)]
    edges = [step * 2**52 for step in steps]
    heights = [1.0] + [math.exp(-edge * edge / 2) for edge in edges[1:]]
    area = edges[0] * heights[-1]
    for layer in range(1, LAYERS):
        assert math.isclose(edges[layer] * (heights[layer - 1] - heights[layer]), area)
    print(HEAD)
    for layer in range(LAYERS):
        print(f"    {{{steps[layer].hex()}, {steps_inside(layer):#x}, {heights[layer].hex()}}},")
    print("};\n// clang-format on\n\n#endif")


if __name__ == "__main__":
    main()
