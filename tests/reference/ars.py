"""The ARS engine: the cipher, states and their children, and the blocks of one value."""

import functools
import struct
from dataclasses import dataclass

from . import threefry

WEYL = (0x9E3779B97F4A7C15, 0xBB67AE8584CAA73B)
WORDS = 2**63  # the first place of the words
FORK, SPLIT, CHILD, ID, NAME, SEED, NEGATIVE_SEED, SEED_NAME = range(3 * 2**62, 3 * 2**62 + 8)


def times(a, b):
    """The product in AES's field (FIPS 197, section 4.2)."""
    product = 0
    for bit in range(8):
        product ^= a * (b >> bit & 1)
        a = a << 1 ^ 0x11B * (a >> 7)
    return product


def substitute(byte):
    """FIPS 197, section 5.1.1: the inverse in the field, then an affine map."""
    inverse = next((other for other in range(256) if times(byte, other) == 1), 0)
    twice = inverse * 0x101
    return (inverse ^ twice >> 7 ^ twice >> 6 ^ twice >> 5 ^ twice >> 4 ^ 0x63) & 0xFF


S_BOX = [substitute(byte) for byte in range(256)]
TWICE, THRICE = ([times(byte, factor) for byte in range(256)] for factor in (2, 3))


def mixed(s):
    return [
        TWICE[s[c + r]] ^ THRICE[s[c + (r + 1) % 4]] ^ s[c + (r + 2) % 4] ^ s[c + (r + 3) % 4]
        for c in (0, 4, 8, 12)
        for r in range(4)
    ]


@functools.lru_cache(maxsize=1024)
def cipher(key, counter):
    """ARS with 7 rounds (Salmon, Moraes, Dror and Shaw, 2011), on pairs of 64-bit integers."""
    state = struct.pack("<2Q", *counter)
    for n in range(8):
        if n > 0:
            state = [S_BOX[state[5 * i % 16]] for i in range(16)]
        if 0 < n < 7:
            state = mixed(state)
        round_key = [(half + n * step) % 2**64 for half, step in zip(key, WEYL, strict=True)]
        state = bytes(a ^ b for a, b in zip(state, struct.pack("<2Q", *round_key), strict=True))
    return struct.unpack("<2Q", state)


def digest(key, purpose, data):
    key = cipher(key, (purpose, len(data)))
    for start in range(0, len(data), 16):
        key = cipher(key, struct.unpack("<2Q", data[start : start + 16].ljust(16, b"\0")))
    return key


@dataclass
class State:
    key: tuple[int, int]
    counter: int = 0

    @staticmethod
    def seeded(seed):
        if isinstance(seed, str):
            return State(digest((0, 0), SEED_NAME, seed.encode()))
        purpose = NEGATIVE_SEED if seed < 0 else SEED
        return State(digest((0, 0), purpose, abs(seed).to_bytes(16, "little")))

    def __str__(self):
        return f"ars7:{self.key[0]:016x}{self.key[1]:016x}:{self.counter:016x}"

    def advance(self, calls):
        self.counter = (self.counter + calls) % 2**64

    def take_counter(self):
        counter = self.counter
        self.advance(1)
        return counter

    def call(self):
        """One sampling call. It gives a function from a position and a type to a Position."""
        return functools.partial(Position, (self.key, self.take_counter()))

    def fork(self):
        return State(cipher(self.key, (FORK, self.take_counter())))

    def split(self, count):
        key = cipher(self.key, (SPLIT, self.take_counter()))
        return [State(cipher(key, (CHILD, i))) for i in range(count)]

    def derive(self, step):
        if isinstance(step, int):
            return State(cipher(self.key, (ID, step)))
        return State(digest(self.key, NAME, step.encode()))


@dataclass(frozen=True)
class Position(threefry.Position):
    """Its `key` is the state's key and the call's counter."""

    def address(self, j):
        assert self.first_j + j < 2**16 and self.i < 2**48
        return (self.first_j + j) << 48 | self.i

    def output(self, place):
        key, counter = self.key
        return cipher(key, (place, counter))

    def block(self, j=0):
        place, half = divmod(self.address(j), 2)
        return self.output(place)[half]

    def word(self, j=0):
        place, quarter = divmod(self.address(j), 4)
        return self.output(WORDS + place)[quarter // 2] >> 32 * (quarter % 2) & threefry.WORD

    @staticmethod
    def unit_of(whole):
        return (whole >> 11) * 2.0**-53

    def random(self):
        return self.unit_of(self.word(0) << 32 | self.word(1))


def is_ars(at):
    return isinstance(at, Position)


def turned(at, j, turn):
    """Block j. With `turn`, ARS flips its top 52 bits, so that its open unit u becomes 1 - u."""
    return at.block(j) ^ (2**64 - 2**12 if turn and is_ars(at) else 0)
