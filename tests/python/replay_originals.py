"""Runs a list of calls on the real NumPy, Python, R and PyTorch, and on their replays.

A call is a tuple: ("random", count, dtype), ("uniform" or "normal", count, dtype, first, second),
("integers", count, low, high), ("permutation", count) or ("choice", count, population, replace,
weights). Each `run_` function gives the calls' values, and the original's saved state after them.
"""

import random
import subprocess

import numpy as np
from samedraw import replay

REALS = ("random", "uniform", "normal")
COUNTS = [0, 1, 1, 2, 3, 5, 6, 15, 16, 17, 31, 32, 63, 64, 65, 129, 255, 256, 257, 623, 624, 1301]
SPANS = [1, 2, 3, 10, 1000] + [
    2**bits + step for bits in (15, 16, 28, 31, 32, 48, 49, 50, 51, 62) for step in (-1, 0, 1, 2, 3)
]
# Both sides of each size at which an original changes its method, as (population, count).
SAMPLES = [
    (1, 1), (5, 0), (7, 1), (7, 7), (21, 5), (22, 5), (85, 6), (86, 6), (85, 21), (277, 22),
    (278, 22), (1000, 900), (10000, 201), (10001, 200), (10001, 201), (10001, 10001),
]  # fmt: skip


def some_weights(rng, original, size):
    weights = rng.choice(
        [
            np.ones(size),
            np.arange(size) % 4 + 1.0,
            np.array([rng.random() ** 3 for _ in range(size)]),
        ]
    )
    if size > 5 and rng.random() < 0.3:
        weights[[0, 3, -1]] = 0
    return weights / weights.sum() if original.startswith("numpy") else weights


def some_choice(rng, original):
    replace = rng.random() < 0.5
    if rng.random() < 0.5 and (replace or original != "python"):
        size = rng.choice([1, 2, 3, 10, 50, 200, 201, 204, 700])
        weights = some_weights(rng, original, size)
        most = 300 if replace else np.count_nonzero(weights)
        return "choice", rng.choice([1, rng.randint(0, most), most]), size, replace, weights
    size, count = rng.choice(SAMPLES)
    if rng.random() < 0.3 and (replace or original != "numpy_legacy"):
        size = rng.choice([10**7 + 1, 2**31 + 5, 2**40])
    return "choice", count, size, replace, None


def some_call(rng, original):
    kinds = {"torch_cuda": 3, "torch": 5}.get(original, 6)
    name = rng.choice((*REALS, "integers", "permutation", "choice")[:kinds])
    count = rng.choice(COUNTS)
    if name in REALS:
        has_f32 = original.startswith("torch") or (original, name) == ("numpy", "random")
        dtype = rng.choice(["float32", "float64"]) if has_f32 else "float64"
        first, size = rng.uniform(-5, 5), rng.choice([0, 1e-5, 0.3, 7.7, 7.7])
        parameters = rng.choice([(0, 1), (first, first + size if name == "uniform" else size)])
        return name, count, dtype, *(() if name == "random" else parameters)
    if name == "integers":
        low = rng.choice([0, 1, -1000])
        spans = [span for span in SPANS if span < 4.5e15 or not original.startswith("r")]
        return name, count, low, low + rng.choice(spans)
    return (name, count) if name == "permutation" else some_choice(rng, original)


def some_calls(original, seed, count):
    rng = random.Random(f"{original} {seed}")
    return [some_call(rng, original) for _ in range(count)]


def call_replay(stream, name, count, *rest):
    if name in REALS:
        return getattr(stream, name)(*rest[1:], size=count, dtype=rest[0])
    if name == "choice":
        return stream.choice(rest[0], count, *rest[1:])
    return stream.integers(*rest, count) if name == "integers" else stream.permutation(count)


def call_numpy(rng, name, count, *rest):
    is_legacy = isinstance(rng, np.random.RandomState)
    if name in REALS:
        dtype = {"dtype": rest[0]} if rest[0] == "float32" else {}
        return getattr(rng, name)(*rest[1:], size=count, **dtype)
    if name == "integers" and is_legacy:
        return rng.randint(*rest, count, dtype=np.int64)
    return call_replay(rng, name, count, *rest)


def run_numpy(seed, calls):
    rng = np.random.default_rng(seed)
    return [call_numpy(rng, *call) for call in calls], rng.bit_generator.state


def run_numpy_legacy(seed, calls):
    rng = np.random.RandomState(seed)
    return [call_numpy(rng, *call) for call in calls], rng.get_state()


def call_python(rng, name, count, *rest):
    if name == "permutation":
        rng.shuffle(items := list(range(count)))
        return items
    if name == "choice":
        items, weights = range(rest[0]), None if rest[2] is None else rest[2].tolist()
        return rng.choices(items, weights, k=count) if rest[1] else rng.sample(items, count)
    if name == "integers":
        return [rng.randrange(*rest) for _ in range(count)]
    return [getattr(rng, name.replace("normal", "gauss"))(*rest[1:]) for _ in range(count)]


def run_python(seed, calls):
    rng = random.Random(seed)
    return [np.array(call_python(rng, *call)) for call in calls], rng.getstate()


def r_expression(name, count, *rest):
    def exactly(numbers):
        return ", ".join(float(number).hex() for number in numbers)

    if name in REALS:
        return f"{'rnorm' if name == 'normal' else 'runif'}({exactly([count, *rest[1:]])})"
    if name == "integers":
        return f"sample.int({rest[1] - rest[0]}, {count}, TRUE) - 1 + {rest[0]}"
    if name == "permutation":
        return f"sample(seq_len({count})) - 1"
    weights = "NULL" if rest[2] is None else f"c({exactly(rest[2])})"
    return f"sample.int({rest[0]}, {count}, {str(rest[1]).upper()}, {weights}) - 1"


def run_r(seed, calls, kind="Rejection"):
    lines = [f"suppressWarnings(set.seed({seed}, sample.kind = '{kind}'))"]
    for expression in [*(r_expression(*call) for call in calls), ".Random.seed"]:
        lines.append(f"cat(sprintf('%a', as.double({expression})), '\\n')")
    printed = subprocess.run(
        ["Rscript", "--vanilla", "-e", "source(file('stdin'))"],
        input="\n".join(lines), stdout=subprocess.PIPE, text=True, check=True,
    ).stdout  # fmt: skip
    *values, state = (np.array([*map(float.fromhex, x.split())]) for x in printed.splitlines())
    typed = [
        x if call[0] in REALS else x.astype(np.int64) for x, call in zip(values, calls, strict=True)
    ]
    return typed, state.astype(np.int64)


def call_torch(device, name, count, *rest):
    import torch

    if name == "integers":
        return torch.randint(*rest, (count,), device=device)
    if name == "permutation":
        return torch.randperm(count, device=device)
    options = {"dtype": getattr(torch, rest[0]), "device": device}
    if name == "random" or rest[1:] == (0, 1):
        return (torch.randn if name == "normal" else torch.rand)(count, **options)
    return getattr(torch.empty(count, **options), name + "_")(*rest[1:])


def run_torch(seed, calls, device="cpu"):
    import torch

    torch.manual_seed(seed)
    values = [call_torch(device, *call).cpu().numpy() for call in calls]
    return values, (torch if device == "cpu" else torch.cuda).get_rng_state()


RUNNERS = {
    "numpy": run_numpy,
    "numpy_legacy": run_numpy_legacy,
    "python": run_python,
    "r": run_r,
    "r_rounding": lambda seed, calls: run_r(seed, calls, "Rounding"),
    "torch": run_torch,
}


def seeded(original, seed):
    return (
        replay.r(seed, "Rounding") if original == "r_rounding" else getattr(replay, original)(seed)
    )


def assert_same_values(stream, calls, expected, f32_bound=2e-6):
    for call, theirs in zip(calls, expected, strict=True):
        ours = call_replay(stream, *call)
        if call[0] != "normal":
            np.testing.assert_array_equal(ours, theirs, err_msg=str(call))
            continue
        loc, scale = call[3:]
        rounding = np.spacing(np.abs(ours) + abs(loc))
        bound = rounding + scale * f32_bound if call[2] == "float32" else 4 * rounding
        assert np.all(np.abs(ours - theirs) <= bound), call


def assert_replays(original, seed, calls):
    expected, state = RUNNERS[original](seed, calls)
    stream = seeded(original, seed)
    assert_same_values(stream, calls, expected)
    loaded = replay.load(original, state)
    # The next normal may be a spare, which can differ in its last bits.
    assert np.isclose(stream.normal(dtype="float64"), loaded.normal(dtype="float64"), 1e-15, 0)
    assert stream == loaded


def assert_normals_are_close(original, calls):
    expected = np.concatenate(RUNNERS[original](2024, calls)[0])
    stream = seeded(original, 2024)
    ours = np.concatenate([call_replay(stream, *call) for call in calls])
    assert np.mean(ours == expected) >= 0.995
    np.testing.assert_array_max_ulp(ours, expected, 4)
