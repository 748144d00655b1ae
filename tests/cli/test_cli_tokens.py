"""`samedraw sample_logits`, against the reference."""

import numpy as np
import pytest
from reference import ars, tokens
from reference.threefry import State
from running import error, integers, lines, output, start

LOGITS = np.sin(np.arange(4 * 300)).reshape(4, 300) * 3


def test_the_published_example():
    (line,) = lines(
        "sample_logits --logits 1,3,2,3,-1 --top-k 3 --top-p 0.8 --logprobs true "
        "--engine pcg32 --seed 0 --purpose sample"
    )
    token, logprob = line.split()
    assert (token, round(float(logprob), 5)) == ("3", -0.92487)


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
def test_rows_are_the_steps_of_one_request(state_file, dtype):
    np.save("logits.npy", logits := LOGITS.astype(dtype))
    state, heats = State(42), [0.5, 0, 1, 2]
    wanted = [
        tokens.next_tokens(state, 1, row.tolist(), heat, top_k=40, top_p=0.9, min_p=0.01)[0]
        for row, heat in zip(logits, heats, strict=True)
    ]
    settings = "--temperature 0.5,0,1,2 --top-k 40 --top-p 0.9 --min-p 0.01"
    found = integers(f"sample_logits --logits @logits.npy {settings} --state-file {state_file}")
    assert (found, state_file.read_text()) == (wanted, f"{state}\n")


def test_one_row_serves_a_count_of_tokens():
    output("sample_logits --logits 0,-inf,1 -n 9 --engine ars --seed 1 --logprobs true -o out.npy")
    ids, logprobs = np.load("out.npy").T
    assert ids.tolist() == tokens.next_tokens(ars.State.seeded(1), 9, [0.0, -np.inf, 1.0])
    assert np.allclose(logprobs, ids / 2 - np.log(1 + np.e))


def test_a_count_too_large_for_memory_comes_in_pieces():
    with start("sample_logits --logits 0,1,2 -n 1e14 --engine ars --seed 1") as process:
        found = [int(process.stdout.readline()) for _ in range(40_000)]
        process.stdout.close()
    later = ars.State.seeded(1)
    later.counter += 39_980
    assert found[:20] == tokens.next_tokens(ars.State.seeded(1), 20, [0.0, 1.0, 2.0])
    assert found[-20:] == tokens.next_tokens(later, 20, [0.0, 1.0, 2.0])


@pytest.mark.parametrize("engine", ["ars", "pcg32"])
def test_a_state_file_passes_every_token(engine):
    output(f"state --engine {engine} --seed 1 -o run.state")
    arguments = "sample_logits --logits 0,0,0,0,0 --logprobs true"
    parts = [lines(f"{arguments} -n {n} --state-file run.state") for n in (30_000, 0, 20)]
    assert parts[0] + parts[1] + parts[2] == lines(
        f"{arguments} -n 30020 --engine {engine} --seed 1"
    )


@pytest.mark.parametrize(
    "options, cause",
    [
        ("", "needs --logits"),
        ("--logits '0,1;2,nan'", "row 1: sample_logits: logits[1] must be finite or -inf"),
        ("--logits '0,1;2,3' --top-p 1,2", "row 1: sample_logits: top_p must be from 0 to 1"),
        ("--logits '0,1;2,3' -n 3", "--logits has 2 rows, but the count of tokens is 3"),
        ("--logits 0,1 --top-k 1,2", "--top-k has 2 numbers, but the count of tokens is 1"),
        ("--logits 0,1 --dtype i32", "no option"),
    ],
)
def test_bad_input_leaves_the_state_file(state_file, options, cause):
    before = state_file.read_text()
    assert cause in error(f"sample_logits {options} --state-file {state_file}")
    assert state_file.read_text() == before
