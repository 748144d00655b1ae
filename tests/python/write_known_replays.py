"""Writes tests/known_replays.tsv from the real originals. It needs PyTorch, R and cuRAND's headers:

PYTHONPATH=python build/torch/bin/python tests/python/write_known_replays.py
"""

import struct
import subprocess
import tempfile
import zlib
from pathlib import Path

import numpy as np
from replay_originals import REALS, RUNNERS, some_calls

ROOT = Path(__file__).parents[2]
HEAD = """\
# Written by tests/python/write_known_replays.py from the real originals. Run the lines in order.
# The columns are a call, its arguments, the error allowed, and its last few values.
#   seed ORIGINAL SEED                       card MULTIPROCESSORS THREADS
#   random COUNT TYPE                        uniform or normal COUNT TYPE FIRST SECOND
#   integers COUNT LOW HIGH                  permutation COUNT
#   choice COUNT POPULATION REPLACE WEIGHTS...
#   text, whose value is the checksum at the end of the stream's text
"""
CARD = (3, 1536)


def calls_for(original):
    def is_portable(call):  # R and JavaScript hold integers in doubles
        has_many_weights = call[0] == "choice" and call[4] is not None and call[2] > 10
        return call[1] > 0 and not has_many_weights and (call[0] != "integers" or call[3] < 2**53)

    calls = [("normal", 3, "float64", 0, 1), ("normal", 20001, "float64", 0, 1)]
    calls += filter(is_portable, some_calls(original, "known", 50))
    if original.startswith("r"):  # enough for R's aliases
        calls.append(("choice", 50, 250, True, np.arange(250) % 7 + 1))
    return calls


def run_curand(seed, calls):
    with tempfile.TemporaryDirectory() as folder:
        program, headers = f"{folder}/curand", next(ROOT.glob("build/cuda/targets/*/include"))
        source = ROOT / "tests/cuda/curand_on_host.cpp"
        subprocess.run(
            ["c++", f"-I{headers}", f"-I{headers}/cccl", source, "-o", program], check=True
        )
        command = [program, str(seed), str(CARD[0] * CARD[1])]
        for name, count, dtype, *_ in calls:
            command += name, "f" + dtype[-2:], str(count)
        *lines, offset = subprocess.check_output(command, text=True).splitlines()
    return [np.array(line.split(), float) for line in lines], (seed, int(offset))


def words_of(original, state):
    """The middle of the text, as docs/replay.md defines it."""
    if original == "numpy":
        half = state["has_uint32"], state["has_uint32"] * state["uinteger"]
        return "{state:032x}{inc:032x}".format(**state["state"]) + struct.pack(">2I", *half).hex()
    if original == "torch_cuda":
        return struct.pack(">2Q2I", *state, *CARD).hex()
    if original.startswith("r"):
        return struct.pack(">625i", *state[2:], state[1]).hex()
    if original == "torch":
        _, left, _, _, *key, _, spare, _, has_spare = struct.unpack_from(
            "<QiiQ624Q3di", state.numpy()
        )
        state = None, key, 625 - left, has_spare, spare
    elif original == "python":
        state = None, state[1][:624], state[1][624], state[2] is not None, state[2] or 0
    return struct.pack(">626Id", *state[1], *state[2:]).hex()


def spelt(*parts):
    names = {"float32": "f32", "float64": "f64", "True": "1", "False": "0"}
    words = [str(x) for part in parts if part is not None for x in np.ravel(part).tolist()]
    return " ".join(names.get(word, word) for word in words)


def error_allowed(original, call):
    if call[0] == "normal" and call[2] == "float32":
        return 2e-5  # for scales up to 8
    return (
        1e-14 if (original, call[0]) == ("torch_cuda", "normal") else 0
    )  # the host has no sincospi


def lines_for(original, seed):
    yield "seed", spelt(original, seed), 0, ""
    if original == "torch_cuda":
        yield "card", spelt(*CARD), 0, ""
        calls = [
            (name, count, dtype, 0, 1)
            for count in (3, 1000, 4608, 4610, 9300, 18400, 45000)
            for name in REALS[1:]
            for dtype in ("float32", "float64")
        ]
        values, state = run_curand(seed, calls)
    else:
        calls = calls_for(original)
        values, state = RUNNERS[original](seed, calls)
    for call, made in zip(calls, values, strict=True):
        yield call[0], spelt(*call[1:]), error_allowed(original, call), spelt(made[-4:])
    text = f"replay:{original}:{words_of(original, state)}:"
    yield "text", "", 0, f"{zlib.crc32(text.encode()):08x}"


if __name__ == "__main__":
    lines = [line for name in [*RUNNERS, "torch_cuda"] for line in lines_for(name, 42)]
    rows = "".join("\t".join(str(cell) or "-" for cell in line) + "\n" for line in lines)
    (ROOT / "tests/known_replays.tsv").write_text(HEAD + rows)
