"""`samedraw replay`."""

import re
import struct

import pytest
from running import ROOT, error, lines

OPTIONS = {
    "card": ["--multiprocessors", "--threads-per-multiprocessor"],
    "random": ["-n", "--dtype"],
    "uniform": ["-n", "--dtype", "--low", "--high"],
    "normal": ["-n", "--dtype", "--loc", "--scale"],
    "integers": ["-n", "--low", "--high"],
    "permutation": ["-n"],
    "choice": ["-n", "--a", "--replace", "--p"],
}
PROGRAMS = (ROOT / "tests/known_replays.tsv").read_text().split("\nseed\t")[1:]


def spelt(call, words):
    if call == "choice":
        words = [*words[:2], ["false", "true"][int(words[2])], ",".join(words[3:])]
    pairs = zip(OPTIONS[call], words, strict=True)
    return call + "".join(f" {option} {word}" for option, word in pairs if word)


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.split()[0])
def test_the_known_answers(program):
    (start, *_), *calls, (*_, checksum) = (line.split("\t") for line in program.splitlines())
    original, seed = start.split()
    spelling = " ".join(spelt(call, words.split()) for call, words, _, _ in calls)
    printed = lines(f"replay {original} --seed {seed} {spelling} state")
    assert printed.pop().endswith(checksum)
    for call, words, allowed, last in reversed(calls):
        if call != "card":
            for ours, theirs in zip(reversed(printed), reversed(last.split()), strict=False):
                form = "f" if "f32" in words else "d"
                (value,) = struct.unpack(form, struct.pack(form, float(ours)))
                assert abs(value - float(theirs)) <= float(allowed)
            del printed[-int(words.split()[0]) :]
    assert not printed


def test_it_goes_on_from_a_text_and_from_a_saved_state(tmp_path):
    _, text, second = lines("replay numpy_legacy --seed 42 normal -n 1 state normal -n 1")
    assert lines(f"replay --state {text} normal -n=1") == [second] == ["-0.13826430117118466"]
    (tmp_path / "saved").write_text("1\n" * 625)
    assert lines("replay python --load @saved --spare 0.25 normal -n 1", cwd=tmp_path) == ["0.25"]
    assert lines("replay numpy_legacy --seed 42, random -n 1") == ["0.6394267984578837"]


def test_the_example_in_the_help_runs():
    (example,) = re.findall(r"^  samedraw (.*)", "\n".join(lines("replay --help")), re.M)
    assert len(lines(example)) == 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("julia --seed 1 random -n 1", "no original julia"),
        ("r random -n 1", "--seed"),
        ("r --seed", "needs a value"),
        ("r --seed 1", "needs a call"),
        ("r --seed 1 random -n 1 gamma -n 1", "no call gamma"),
        ("r --seed 1 random -n 1 normal -n 1 --sd 2", "no option --sd"),
        ("r --seed 1 normal", "needs -n"),
        ("r --seed 1 normal -n 1 --loc x", "must be a number"),
        ("r --seed 1 choice -n 1 --a 3 --p 1,2", "one weight for each"),
        ("torch_cuda --seed 1 random -n 2000", "multiprocessors"),
        ("--state replay:r:00 random -n 1", "characters"),
    ],
)
def test_a_refusal_names_its_cause_and_prints_no_value(arguments, cause):
    assert cause in error(f"replay {arguments}")
