"""The numbers that come out, against the known answers and the reference."""

import os
import re
import struct
import zlib

import numpy as np
import pytest
from reference import ars
from reference.pcg32 import Next, Pcg32
from reference.threefry import Position, State
from running import ROOT, integers, lines, output, run

VECTORS = {"multivariate_normal", "dirichlet", "multinomial", "sphere"}
VECTORS |= {"multivariate_hypergeometric"}
OPERATIONS = {"seed", "advance", "split", "fork", "derive", "fold_in", "bit_source"}
OPERATIONS |= {"sample_logits", "cholesky"}


def axes(text):
    return [] if text == "-" else list(map(int, text.split(",")))


def parameter_options(name, params, shape):
    """None where a parameter has more axes than the command can give it."""
    options = []
    for param in params.split() if params != "-" else []:
        key, dtype, sizes, items = param.split(":")
        key = {"population": "a", "weights": "p"}.get(key, key)
        sizes, items = axes(sizes), items.split(",")
        if dtype == "f64":
            reals = [struct.unpack(">d", bytes.fromhex(item))[0] for item in items]
            items = [f"{x:.0f}" if x.is_integer() and abs(x) <= 2**64 else repr(x) for x in reals]
        if len(sizes) > 2 or items == ["-"] or (len(sizes) == 2 and sizes[1] == 1):
            return None
        if name in VECTORS and key in ("n", "nsample") and sizes:
            return None
        rows = np.reshape(items, (-1, sizes[-1] if sizes else 1))
        options.append(f"--{key} '" + ";".join(map(",".join, rows)) + "'")
    if name in VECTORS:
        options.append(f"--dim {shape[1]}")
    return " ".join(options)


def cases_for_the_command():
    text = (ROOT / "tests/known_answers.tsv").read_text()
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith(("#", "key")) or line.split("\t")[1] in OPERATIONS:
            continue
        source, name, method, dtype, shape, params, start, stop, step, after, want = line.split(
            "\t"
        )
        shape = axes(shape)
        if len(shape) != 1 + (name in VECTORS):
            continue
        width = shape[1] if name in VECTORS else 1
        options = parameter_options(name, params, shape)
        if options is None or int(start) % width or int(stop) % width:
            continue
        if name == "choose_distinct":
            name = "choice --replace false"
        if method != "-":
            options += f" --method {method}"
        piece = f"{int(start) // width}:{int(stop) // width}"
        arguments = f"{name} -n {shape[0]} {options} --dtype {dtype} --slice {piece}"
        yield pytest.param(source, arguments, dtype, int(step), after, want, id=f"line{number}")


@pytest.mark.parametrize("source, arguments, dtype, step, after, want", [*cases_for_the_command()])
def test_known_answer(state_file, source, arguments, dtype, step, after, want):
    state_file.write_text(source)
    output(f"{arguments} --state-file {state_file} --format raw -o out --threads 3")
    size = 1 if dtype == "bool" else int(re.sub(r"\D", "", dtype)) // 8
    values = np.fromfile("out", f"<u{size}")[::step]
    if want.startswith("crc32"):
        assert f"crc32:{zlib.crc32(values.tobytes()):08x}" == want
    else:
        assert (",".join(f"{x:0{2 * size}x}" for x in values) or "-") == want
    assert state_file.read_text() == after + "\n"


@pytest.mark.parametrize(
    "options, want",
    [
        ("--seed -1", State(2**32 - 1)),
        ("--seed=18446744073709551615", State(2**64 - 1)),
        ("--seed 7 --derive é --derive 3", State(7).derive("é").derive(3)),
        ("--seed 7 --derive 1e3", State(7).derive("1e3")),
        ("--engine pcg32 --seed 7", Pcg32.seeded(7)),
        ("--engine pcg32 --seed 7 --seq 9", Pcg32.seeded(7, 9)),
        ("--engine pcg32 --seed 7 --purpose dropout", Pcg32.stream(7, 2)),
        ("--engine pcg32 --seed 7 --purpose 77", Pcg32.stream(7, 77)),
        (f"--state {str(Pcg32(5, 7, 0.5)).upper()}", Pcg32(5, 7, 0.5)),
    ],
)
def test_state(options, want):
    assert lines(f"state {options}") == [str(want)]


def test_split():
    key = State(42).fresh_key()
    want = [str(State(Position(key, i).block())) for i in range(10**12, 10**12 + 3)]
    assert lines("split -n 1000000000003 --slice 1e12: --seed 42") == want


@pytest.mark.parametrize("engine", ["threefry", "pcg32"])
def test_unseeded_run_can_be_repeated(engine):
    first, second = (run(f"bits -n 4 --engine {engine}") for _ in range(2))
    assert first.stdout != second.stdout
    assert output(f"bits -n 4 --state {first.stderr.decode()}") == first.stdout


def test_pcg32_integers_stay_in_order_across_pieces():
    at = Next(Pcg32.seeded(3))
    want = [at.below(3 * 10**9) for _ in range(60_000)]
    arguments = "integers -n 7e4 --slice 5000:6e4 --high 3e9 --engine pcg32 --seed 3 --threads 4"
    assert integers(arguments) == want[5000:]


@pytest.mark.parametrize(
    "low, want",
    [("9007199254740993", 2**53 + 1), ("9.007199254740993e15", 2**53 + 1), ("-120e-1", -12)],
)
def test_integers_are_read_exactly(low, want):
    assert integers(f"integers -n 1 --low {low} --high {want + 1} --seed 1") == [want]


def test_whole_range_of_u64():
    want = [Position(State(1).fresh_key(), i).block() for i in range(3)]
    assert integers(f"integers -n 3 --high {2**64} --dtype u64 --seed 1") == want


def test_multinomial_takes_trials_for_each_vector():
    assert lines("multinomial -n 2 --n 5,7 --pvals 0,1 --seed 1") == ["0 5", "0 7"]


@pytest.mark.parametrize("pvals", ["0.333333,0.333333,0.333333", "2,2,2"])
def test_multinomial_takes_rounded_probabilities_and_weights(pvals):
    arguments = "multinomial -n 5 --n 100 --seed 1 --pvals"
    assert lines(f"{arguments} {pvals}") == lines(f"{arguments} 1,1,1")


def test_permuted_index_shuffles_the_count_by_default():
    assert sorted(integers("permuted_index -n 50 --seed 1")) == list(range(50))


def test_standard_names():
    assert output("standard_normal -n 3 --seed 1") == output("normal -n 3 --seed 1")


@pytest.mark.parametrize("engine", ["threefry", "pcg32"])
@pytest.mark.parametrize("sampler", ["random", "normal --loc 1.7e9 --scale 10", "exponential"])
def test_reals_are_f64_by_default(engine, sampler):
    arguments = f"{sampler} -n 1000 --engine {engine} --seed 1"
    assert lines(arguments) == lines(f"{arguments} --dtype f64")
    assert len(set(lines(arguments))) > 990


def test_children_and_help_have_the_same_default():
    assert len(output("random -n 1 --seed 1 --derive a --format raw")) == 8
    assert b"threefry (gives f64) pcg32 (gives f64)" in output("random --help")


def test_the_guide_prints_anvls_values():
    (example,) = re.findall(r"samedraw (.* --dtype f32)", (ROOT / "docs/command.md").read_text())
    assert list(map(float, lines(example))) == pytest.approx([0.5303, 0.3134, 0.9015], abs=5.1e-5)


@pytest.mark.parametrize(
    "sampler",
    [
        "choice --a 0",
        "choice --a 0 --replace false",
        "integers --high 0",
        "integers --high 0 --engine pcg32",
        "permutation",
        "permuted_index",
        "split",
    ],
)
def test_empty_draw(sampler):
    assert output(f"{sampler} -n 0 --seed 1") == b""


@pytest.mark.parametrize("items", [2**62, 2**63])
def test_choice_among_many(items):
    want = [Position(State(1).fresh_key(), i).below(items) for i in range(2)]
    assert integers(f"choice -n 2 --a {items} --seed 1") == want


def test_limits_of_parameters():
    waits = lines("exponential -n 2 --scale 1,inf --seed 1")
    assert waits == [lines("exponential -n 2 --seed 1")[0], "inf"]
    normals = np.loadtxt(lines("standard_t -n 1e4 --df inf --seed 1"))
    assert (normals.mean(), normals.std()) == pytest.approx((0, 1), abs=0.05)


def test_covariance_with_rounding_in_it():
    def kernel(a, b):
        return np.exp(-0.5 * np.subtract.outer(a, b) ** 2)

    seen, new = np.linspace(0, 5, 10), np.linspace(0, 5, 100)
    across = kernel(new, seen)
    posterior = kernel(new, new) - across @ np.linalg.inv(kernel(seen, seen)) @ across.T
    np.save("cov.npy", posterior)
    got = np.loadtxt(lines("multivariate_normal -n 1000 --cov @cov.npy --seed 1"))
    assert np.cov(got.T) == pytest.approx(posterior, abs=0.2 * posterior.max())


def test_selftest_has_one_fingerprint():
    fast = lines("selftest --threads 7")
    plain = lines("selftest --threads 1", env=os.environ | {"SAMEDRAW_ISA": "portable"})
    assert re.search(r"for (\d+) of \1 samplers \(isa portable, threads 1\)", plain[0])
    assert re.fullmatch("[0-9a-f]{16}", fast[-1])
    assert fast[-1] == plain[-1]


def test_info():
    environment = os.environ | {"SAMEDRAW_ISA": "portable", "SAMEDRAW_THREADS": "5"}
    assert lines("info", env=environment)[1:] == ["isa: portable", "threads: 5"]


def test_every_example_in_the_help_runs():
    samplers = output("--help").decode().split("Samplers:")[1].split()
    assert set(samplers) > VECTORS
    for name in [*samplers, "state", "split", "stream", "info", "sample_logits"]:
        (example,) = re.findall(r"^  samedraw (.*)", output(f"{name} --help").decode(), re.M)
        assert lines(example)


@pytest.mark.parametrize(
    "option, seed",
    [
        ("--seed 42", 42),
        (f"--seed={1 - 2**128}", 1 - 2**128),
        ("--seed-text 42", "42"),
        ("--seed-text 'größe 2'", "größe 2"),
    ],
)
def test_the_seeds_of_default_rng(option, seed):
    assert lines(f"state --engine ars {option}") == [str(ars.State.seeded(seed))]
    assert len(lines(f"normal -n 2 --engine ars {option}")) == 2
