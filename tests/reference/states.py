"""Operations on states and keys. A child is given as its key's words: its counter is 0."""

from . import ars
from .draws import flat, operation
from .floats import to_bytes
from .pcg32 import Pcg32
from .threefry import WORD, State, block


def key_words(children):
    return flat([list(c.key) if isinstance(c, ars.State) else c.key for c in children])


@operation("seed", "threefry")
def seed_threefry(draw, seed):
    draw.source = State.seeded(seed)
    return []


@operation("seed", "ars")
def seed_ars(draw, seed):
    draw.source = ars.State.seeded(seed)
    return []


@operation("seed", "ars")
def seed_ars_digits(draw, digits):
    return seed_ars(draw, int(bytes(digits)))


@operation("seed", "ars")
def seed_ars_name(draw, name):
    return seed_ars(draw, bytes(name).decode())


@operation("seed", "pcg32")
def seed_pcg32(draw, seed, seq):
    draw.source = Pcg32.seeded(seed, seq)
    return []


@operation("seed", "stream")
def seed_stream(draw, seed, purpose):
    draw.source = Pcg32.stream(seed, purpose)
    return []


@operation()
def advance(draw, n):
    draw.source.advance(n)
    return []


@operation()
def split(draw):
    return key_words(draw.source.split(draw.shape[0]))


@operation()
def fork(draw):
    return key_words([draw.source.fork()])


@operation()
def fold_in(draw, data):
    return [block(draw.source.key, data)]


@operation("derive", "id")
def derive_id(draw, id):
    return key_words(map(draw.source.derive, flat(id)))


@operation("derive", "name")
def derive_name(draw, name):
    return key_words([draw.source.derive(bytes(name).decode())])


@operation("derive", "names")
def derive_names(draw, names):
    return key_words(map(draw.source.derive, bytes(names).decode().split("\n")))


@operation()
def bit_source(draw):
    requests = list(map(draw.source.call(), range(draw.length)))
    if draw.dtype == "u8":
        return list(b"".join(to_bytes(at.block(), "u64") for at in requests)[: draw.length])
    if draw.dtype == "u32":
        return [(at.block() >> 32) ^ (at.block() & WORD) for at in requests]
    return [at.block() if draw.dtype == "u64" else at.unit() for at in requests]
