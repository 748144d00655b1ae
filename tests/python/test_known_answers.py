"""tests/known_answers.tsv, through the public names alone."""

import math
import zlib
from pathlib import Path

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import VECTORS

LINES = (Path(__file__).parents[1] / "known_answers.tsv").read_text().splitlines()
CASES = {n: line for n, line in enumerate(LINES, 1) if line[0] != "#"}
DTYPES = {"bool": "bool", "bf16": "bfloat16"}
LONGEST_EAGER = 2**19


def listed(field, convert=int):
    return [] if field == "-" else [convert(item) for item in field.split(",")]


def dtype_of(name):
    return DTYPES.get(name) or f"{name[0]}{int(name[1:]) // 8}"


def source_of(text):
    if text.startswith("key:"):
        return sd.Key(int(text[4:], 16))
    return None if text == "-" else (sd.PCG32 if text[0] == "p" else sd.State).parse(text)


def param_of(field):
    name, dtype, shape, items = field.split(":")
    if dtype == "f64":
        array = np.array(listed(items, lambda item: int(item, 16)), np.uint64).view(np.float64)
    else:
        array = np.array(listed(items), dtype_of(dtype))
    return name, array.item() if shape == "-" else array.reshape(listed(shape))


def text_of(values):
    values = np.ravel(values)
    words = values.view(f"u{values.itemsize}")
    if len(words) > 8:
        return f"crc32:{zlib.crc32(words.astype(words.dtype.newbyteorder('<'))):08x}"
    return ",".join(f"{word:0{2 * words.itemsize}x}" for word in words.tolist()) or "-"


def keys_of(children):
    children = [children] if isinstance(children, sd.State | sd.Key) else children
    assert all(getattr(child, "counter", 0) == 0 for child in children)
    keys = [str(c).split(":")[1] if isinstance(c, sd.State) else f"{int(c):016x}" for c in children]
    return np.frombuffer(bytes.fromhex("".join(keys)), ">u8").astype(np.uint64)


def default_rng(seed=None, digits=None, name=None):
    if name is not None:
        return sd.default_rng(bytes(name.tolist()).decode())
    return sd.default_rng(seed if digits is None else int(bytes(digits.tolist())))


SEEDING = {"threefry": sd.State, "pcg32": sd.PCG32, "stream": sd.PCG32.stream, "ars": default_rng}


def from_bit_source(rng, dtype, count):
    if dtype == "u1":
        return np.frombuffer(rng.bytes(count), np.uint8)
    generator = np.random.Generator(sd.BitGenerator(rng))
    if dtype == "f8":
        return generator.random(count)
    return generator.integers(np.iinfo(dtype).max, size=count, dtype=dtype, endpoint=True)


def derive(rng, id=None, name=None, names=None):
    if names is not None:
        return rng.derive(bytes(names.tolist()).decode().split("\n"))
    return rng.derive(id if name is None else bytes(name.tolist()).decode())


OPERATIONS = {
    "advance": lambda rng, dtype, count, n: rng.advance(n) and [],
    "split": lambda rng, dtype, count: keys_of(rng.split(count)),
    "fork": lambda rng, dtype, count: keys_of(rng.fork()),
    "derive": lambda rng, dtype, count, **step: keys_of(derive(rng, **step)),
    "fold_in": lambda rng, dtype, count, data: keys_of(rng.fold_in(data)),
    "cholesky": lambda rng, dtype, count, cov: sd.cholesky(cov),
    "bit_source": from_bit_source,
    "permutation": lambda rng, dtype, count: rng.permutation(count, dtype=dtype),
    "choose_distinct": lambda rng, dtype, count, population, weights=None: rng.choice(
        population, count, replace=False, p=weights
    ),
}


def python_call(name, method, shape, params):
    """The sampler and arguments that say in Python what the line says in the catalog's terms."""
    params = dict(params, size=shape)
    if name == "normal" and method != "-":
        params["method"] = method
    elif name == "integers":
        params = {"low": 0, "endpoint": method == "endpoint"} | params
    elif name == "choice" and method == "weighted":
        params["a"] = params["p"].shape[-1]
    elif name == "choice" and np.ndim(params["a"]) > 0:  # in Python, an array holds the items
        return "integers", {"low": params["a"], "size": shape}
    elif name == "sphere":
        params["d"] = shape[-1]
    elif name == "dirichlet":
        params["alpha"] = params["alpha"] * np.ones(shape[-1])
    elif name == "multivariate_normal":
        params.setdefault("mean", 0.0)
    elif name == "multinomial" and np.ndim(params["n"]) > 0:
        params["n"] = params["n"][..., 0]
    elif name == "multivariate_hypergeometric" and np.ndim(params["nsample"]) > 0:
        params["nsample"] = params["nsample"][..., 0]
    if name in VECTORS:
        params["size"] = shape[:-1]
    return name, params


@pytest.mark.parametrize("line", CASES.values(), ids=map("line{}".format, CASES))
def test_known_answer(line):
    source, name, method, dtype, shape, params, start, stop, step, after, values = line.split("\t")
    dtype, shape = dtype_of(dtype), tuple(listed(shape))
    params = dict(map(param_of, params.split())) if params != "-" else {}
    part = slice(int(start), int(stop), int(step))
    rng, expected = source_of(source), (values, source_of(after))

    if name == "seed":
        assert ("-", SEEDING[method](**params)) == expected
        return
    if name == "sample_logits":
        pairs = [rng.sample_logits(**params, logprobs=True) for _ in range(*shape)]
        assert (text_of([pair[method == "logprob"] for pair in pairs]), rng) == expected
        return
    if name in OPERATIONS:
        count = shape[0] if shape else 1  # a wide key adds an axis of words
        assert (text_of(OPERATIONS[name](rng, dtype, count, **params)), rng) == expected
        return

    name, arguments = python_call(name, method, shape, params)
    in_order = name == "integers" and isinstance(rng, sd.PCG32)
    if in_order or math.prod(shape) <= LONGEST_EAGER:
        array = getattr(rng, name)(dtype=dtype, **arguments)
        assert (text_of(array.ravel()[part]), rng) == expected
    if not in_order:
        rng = source_of(source)
        draw = getattr(rng.lazy, name)(dtype=dtype, **arguments)
        assert (text_of(draw.take(np.arange(part.start, part.stop, part.step))), rng) == expected
