"""The PCG32 engine: PCG-XSH-RR with a 64-bit state (O'Neill, 2014)."""

from dataclasses import dataclass

from .floats import bits_of

MULTIPLIER = 6364136223846793005
PURPOSES = {"init": 1, "dropout": 2, "shuffle": 3, "sample": 4, "mutation": 5}


def child_seed(seed, purpose):
    z = (seed + purpose * 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


@dataclass
class Pcg32:
    state: int
    inc: int
    spare: float | None = None

    @staticmethod
    def seeded(seed, seq=54):
        rng = Pcg32(0, (2 * seq + 1) % 2**64)
        rng.output()
        rng.state = (rng.state + seed) % 2**64
        rng.output()
        return rng

    @staticmethod
    def stream(seed, purpose):
        return Pcg32.seeded(child_seed(seed, purpose), purpose)

    def __str__(self):
        spare = "-" if self.spare is None else f"{bits_of(self.spare):016x}"
        return f"pcg32:{self.state:016x}:{self.inc:016x}:{spare}"

    def output(self):
        old = self.state
        self.state = (old * MULTIPLIER + self.inc) % 2**64
        mixed, rotation = ((old >> 18 ^ old) >> 27) % 2**32, old >> 59
        return (mixed >> rotation | mixed << (32 - rotation)) % 2**32

    def advance(self, outputs):
        """In closed form: the increments make a geometric series."""
        power = pow(MULTIPLIER, outputs % 2**64, (MULTIPLIER - 1) * 2**64)
        self.state = (power * self.state + (power - 1) // (MULTIPLIER - 1) * self.inc) % 2**64


@dataclass(frozen=True)
class Next:
    """PCG32's counterpart of a Position: every request takes the generator's next outputs."""

    rng: Pcg32
    dtype: str = "f64"

    def word(self):
        return self.rng.output()

    def block(self):
        return self.word() | self.word() << 32

    def unit(self):
        return ((self.word() >> 5) * 2**26 + (self.word() >> 6)) * 2.0**-53

    def random(self):
        return self.unit()

    def unit_f32(self):
        return (self.word() >> 8) * 2.0**-24

    def below(self, span):
        while (output := self.word()) < (2**32 - span) % span:
            pass
        return output % span
