"""Python's leg of the relay: python relay.py STATE_TEXT N [SHARES]

With SHARES, it draws that many shares from one object, with no text in between.
"""

import sys

import samedraw as sd

text, n = sys.argv[1], int(sys.argv[2])
rng = (sd.PCG32 if text.startswith("pcg32") else sd.State).parse(text)
for _ in range(int(sys.argv[3]) if len(sys.argv) > 3 else 1):
    for sampler in (rng.normal, rng.random):
        for bits in sampler(size=n).view("uint64"):
            print(f"{bits:016x}")
print(rng)
