"""The ThreeFry engine: the block function, states, keys, and the blocks of one value."""

import functools
from dataclasses import dataclass, replace

WORD = 2**32 - 1
ROTATIONS = ((13, 15, 26, 6), (17, 29, 16, 24))
DERIVE = 0x73616D6564726177


def block(key, position):
    """Threefry-2x32 with 20 rounds (Salmon, Moraes, Dror and Shaw, 2011)."""
    k0, k1 = key >> 32, key & WORD
    schedule = (k0, k1, k0 ^ k1 ^ 0x1BD11BDA)
    w0 = ((position >> 32) + k0) & WORD
    w1 = (position + k1) & WORD
    for group in range(5):
        for r in ROTATIONS[group % 2]:
            w0 = (w0 + w1) & WORD
            w1 = ((w1 << r | w1 >> (32 - r)) & WORD) ^ w0
        w0 = (w0 + schedule[(group + 1) % 3]) & WORD
        w1 = (w1 + schedule[(group + 2) % 3] + group + 1) & WORD
    return w0 << 32 | w1


@dataclass
class State:
    key: int
    counter: int = 0

    @staticmethod
    def seeded(seed):
        if not -(2**31) <= seed < 2**64:
            raise ValueError("seed out of range")
        return State(seed + 2**32 if seed < 0 else seed)

    def __str__(self):
        return f"threefry2x32:{self.key:016x}:{self.counter:016x}"

    def advance(self, calls):
        self.counter = (self.counter + calls) % 2**64

    def fresh_key(self):
        """One sampling call."""
        fresh = block(self.key, self.counter)
        self.advance(1)
        return fresh

    def call(self):
        """One sampling call. It gives a function from a position and a type to a Position."""
        return functools.partial(Position, self.fresh_key())

    def fork(self):
        return State(self.fresh_key())

    def split(self, count):
        return [State(child.key) for child in Key(self.fresh_key()).split(count)]

    def derive(self, step):
        if isinstance(step, int):
            return State(block(block(self.key ^ DERIVE, 0), step))
        name = step.encode()
        key = block(block(self.key ^ DERIVE, 1), len(name))
        for start in range(0, len(name), 8):
            key = block(key, int.from_bytes(name[start : start + 8], "little"))
        return State(key)


@dataclass
class Key:
    key: int

    def __str__(self):
        return f"key:{self.key:016x}"

    def fresh_key(self):
        return self.key

    def call(self):
        return functools.partial(Position, self.key)

    def split(self, count):
        return [Key(block(self.key, i)) for i in range(count)]


@dataclass(frozen=True)
class Position:
    """What one value is made from: its j-th block is at position j * 2^48 + i of the fresh key."""

    key: int
    i: int
    dtype: str = "f64"
    first_j: int = 0

    def offset(self, j):
        """The same position with its blocks counted from j, for a part of a compound sampler."""
        return replace(self, first_j=self.first_j + j)

    def moved(self, i):
        return replace(self, i=i)

    def block(self, j=0):
        assert self.first_j + j < 2**16 and self.i < 2**48
        return block(self.key, (self.first_j + j) << 48 | self.i)

    def word(self, j=0):
        whole = self.block(j)
        return (whole >> 32) ^ (whole & WORD)

    @staticmethod
    def unit_of(whole):
        """On [0, 1)."""
        return (whole >> 12) * 2.0**-52

    def unit(self, j=0):
        return self.unit_of(self.block(j))

    def random(self):
        return self.unit()

    def unit_f32(self, j=0):
        return (self.word(j) >> 9) * 2.0**-23

    def open_unit(self, j=0):
        return open_unit_of(self.block(j))

    def fine_unit(self, j=0):
        return fine_unit_of(self.block(j))

    def below(self, span):
        """`integers(0, span)`. The last of the 256 tries is taken whatever it is."""
        for j in range(256):
            value, rest = divmod(self.block(j) * span, 2**64)
            if rest >= 2**64 % span:
                break
        return value


def open_unit_of(whole):
    """((B >> 12) + 1/2) * 2^-52, on (0, 1)."""
    return ((whole >> 12) + 0.5) * 2.0**-52


def fine_unit_of(whole):
    """(B + 1/2) * 2^-64 rounded once, on (0, 1]."""
    return (2 * whole + 1) / 2**65


def fine_open_unit_of(whole):
    return min(fine_unit_of(whole), 1 - 2.0**-53)
