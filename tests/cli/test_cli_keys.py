"""--names and --ids, and --factor."""

from pathlib import Path

import pytest
from reference.threefry import State
from running import lines, run

NAMES = ["ada", "007", "two words ", "größe, 乱数"]
IDS = [7, -1, 2**64 - 1, -(2**63)]


@pytest.mark.parametrize(
    "sampler",
    [
        "normal",
        "poisson --lam 30",
        "dirichlet --alpha 1,2",
        "multivariate_normal --factor '1,0;2,3'",
    ],
)
@pytest.mark.parametrize("option, keys", [("--names", NAMES), ("--ids", IDS)])
def test_each_line_gets_the_value_of_its_child(sampler, option, keys):
    Path("keys").write_text("\n".join(map(str, keys)), encoding="utf-8")
    parent = State(7).derive("income")
    children = [parent.derive(key if isinstance(key, str) else key % 2**64) for key in keys]
    want = [lines(f"{sampler} -n 1 --state {child}")[0] for child in children]
    assert lines(f"{sampler} --seed 7 --derive income {option} keys") == want


def test_a_file_from_windows_reads_like_a_clean_one():
    Path("clean").write_bytes(b"a\nb\n")
    Path("saved").write_bytes(b"\xef\xbb\xbfa\r\nb\r\n\r\n")
    arguments = "normal --loc 0,1000 --engine ars --seed 1 --names"
    assert lines(f"{arguments} saved") == lines(f"{arguments} clean")
    assert [float(x) > 500 for x in lines(f"{arguments} clean")] == [False, True]


def test_no_lines_give_no_values():
    Path("keys").write_bytes(b"")
    assert lines("normal --seed 1 --ids keys") == []


@pytest.mark.parametrize(
    "arguments, content, words",
    [
        ("normal --seed 1 --names keys", b"a\n\nb\n", "line 2 is empty"),
        ("normal --seed 1 --names keys", b"a\nb\xff\n", "row 2 is not valid UTF-8"),
        ("normal --seed 1 --ids keys", b"1\n2.5\n", "line 2 must be a whole number"),
        ("normal --seed 1 --ids keys", b"18446744073709551616", "line 1 must be a whole number"),
        ("normal --seed 1 --ids keys -n 1", b"1", "take no -n"),
        ("normal --seed 1 --ids keys --names keys", b"1", "only one of"),
        ("normal --ids keys", b"1", "need a parent"),
        ("normal --seed 1 --engine pcg32 --ids keys", b"1", "has no chains"),
        ("multivariate_normal -n 1 --seed 1 --cov 1 --factor 1", b"", "take no --cov"),
    ],
)
def test_refusals(arguments, content, words):
    Path("keys").write_bytes(content)
    result = run(arguments)
    assert result.returncode != 0
    assert words in result.stderr.decode()
    assert result.stdout == b""
