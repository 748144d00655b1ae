"""Writes the ziggurats' tables: python tools/ziggurat_edges.py > src/samplers/ziggurat_edges.h

A ziggurat covers the density f(x) = exp(-x^power / power) with layers of equal area. Layer l
reaches out to edge l, and from f(edge l) up to f(edge l + 1). The base, layer 0, stands for a box
out to edge 1 and an exponential hat over the tail, which touches f there. Edge 1 is the one for
which the last layer ends at f(0) = 1.
"""

import mpmath as mp  # type: ignore[import-untyped]

mp.mp.dps = 60
LAYERS = 1024
IN_A_LINE = 4
HEAD = f"""/* Written by tools/ziggurat_edges.py. Inside functions, the tables reach the GPU too. */
#ifndef SDRAW_SAMPLERS_ZIGGURAT_EDGES_H
#define SDRAW_SAMPLERS_ZIGGURAT_EDGES_H

#include "../base/qualifiers.h"

#define ZIGGURAT_LAYERS {LAYERS}

// clang-format off
"""


def stack(power: int, reach: mp.mpf) -> tuple[list[mp.mpf], mp.mpf]:
    """The edges from this edge 1, and the layers left over: below 0 if there are too few."""
    height = mp.exp(-(reach**power) / power)
    edges = [reach + reach ** (1 - power), reach]
    area = edges[0] * height
    while len(edges) < LAYERS and height + area / edges[-1] < 1:
        height += area / edges[-1]
        edges.append(mp.root(-power * mp.log(height), power))
    return edges, LAYERS - len(edges) + 1 - (1 - height) * edges[-1] / area


def table(name: str, power: int, guess: float) -> str:
    reach = mp.findroot(lambda x: stack(power, x)[1], (guess, guess + 1e-6), tol=1e-90)
    items = [f"{float(edge).hex()}," for edge in stack(power, reach)[0]] + ["0"]
    lines = [" ".join(items[at : at + IN_A_LINE]) for at in range(0, len(items), IN_A_LINE)]
    return (
        f"\n/* Edge 1 is {mp.nstr(reach, 40)}. */\n"
        f"INLINE const double *{name}_edges(void) {{\n"
        "    static const double edges[ZIGGURAT_LAYERS + 1] = {\n"
        + "".join(f"        {line}\n" for line in lines)
        + "    };\n    return edges;\n}\n"
    )


if __name__ == "__main__":
    print(HEAD + table("normal", 2, 4.0396) + table("exponential", 1, 9.2562) + "\n#endif")
