"""A list file reads as the clean one does, or the message names the cause."""

from pathlib import Path

import numpy as np
import pytest
from running import error, integers, lines, output

SHOW_LIST = "normal -n 3 --loc @list --scale 0 --dtype f64 --seed 1"
SHOW_ROWS = "multivariate_normal -n 3 --mean @list --cov '0,0;0,0' --dtype f64 --seed 1"


def save(content):
    Path("list").write_bytes(content.encode() if isinstance(content, str) else content)


def save_array(array, **options):
    with open("list", "wb") as file:
        np.lib.format.write_array(file, array, **options)


def shown(arguments):
    return np.loadtxt(lines(arguments)).tolist()


@pytest.mark.parametrize(
    "content",
    [
        "1,2.5,-3",
        "1\n2.5\n-3\n",
        "\ufeff1\r\n\r\n2.5\r\n-3\r\n",
        "1\r2.5\r-3",
        "# loc\n 1\t2.5  -3 # end\n",
        '"1";"2.5";"-3";\n;;;\n',
        "+1 , 25E-1, -3.,\n",
        "\t1\n\t2.5\n\t-3\n",
        "1,\t\t2.5,\t\t-3",
        "1\t2.5\t-3\t\t\n",
        "weight\r\n1\r\n2.5\r\n-3\r\n",
        '\ufeff"weight, in kg"\n" 1 "\n"2.5"\n"-3"\n',
        "Table 1\nWeights for 2024,,\n\n,,\na,b,c\n1,2.5,-3\n",
        "inflation\n1\n2.5\n-3",
        "重み\n1\n2.5\n-3",
    ],
)
def test_lists_as_people_save_them(content):
    save(content)
    assert shown(SHOW_LIST) == [1, 2.5, -3]


@pytest.mark.parametrize(
    "content",
    [
        "5;1\n7;200\n0;3\n",
        "5\t1\n7\t200\n0\t3\n",
        "5 1\n7 200\n0 3\n",
        "5, 1\n7, 200\n0, 3\n",
        "5.0,1.0\n7.0,200.0\n0.0,3.0\n",
        "x,y\n5,1\n7,200\n0,3\n",
    ],
)
def test_rows(content):
    save(content)
    assert shown(SHOW_ROWS) == [[5, 1], [7, 200], [0, 3]]


@pytest.mark.parametrize(
    "content",
    [
        "\n0.0\n1.5\n2\n\n\n",
        "0\n3\n4\n",
        "weight\n0\n1.5\n2\n",
        "weight\r\r\n0\r\r\n1.5\r\r\n2\r\r\n",
        "Weights of the survey\n\nweight\n0\n1.5\n2\n",
        "# Weights of the survey\nweight\n0\n1.5\n\n# the rest\n2\n",
    ],
)
def test_one_column_keeps_its_indices(content):
    save(content)
    arguments = "choice -n 99 --seed 1 --p"
    assert output(f"{arguments} @list") == output(f"{arguments} 0,3,4")


def test_first_column_that_only_looks_like_an_index():
    save("0.0,0.5\n1,0.5\n2,0.5\n")
    assert shown(SHOW_ROWS) == [[0, 0.5], [1, 0.5], [2, 0.5]]


@pytest.mark.parametrize("rows", ["1,0;0,1", "1,2,3;2,5,6;3,6,10"])
def test_a_square_covariance_has_one_reading(rows):
    save(rows.replace(";", "\n"))
    arguments = "multivariate_normal -n 2 --seed 1 --cov"
    assert output(f"{arguments} @list") == output(f"{arguments} '{rows}'")


@pytest.mark.parametrize(
    "content, cause",
    [
        ("1\r\n\r\n2%\r\n", 'line 3: "2%"'),
        ("title\r\n\r\nweight\r\n1\r\nx\r\n", 'line 5: "x"'),
        ("1\n#N/A\n2\n", 'line 2: "#N/A"'),
        ("1\n2\n".encode("utf-16"), "UTF-16"),
        ("\n", "no numbers"),
        # A damaged first row is no title.
        ("weight\nNA\n1\n2\n", 'line 2: "NA"'),
        ('weight\n""\n1\n2\n', "line 2: a number is missing"),
        ("\N{MINUS SIGN}1\n2\n", "line 1: "),
        ("x,1.5\n2,2.5\n", "line 1: this could be a title"),
        ("about 5\n3\n", "line 1: this could be a title"),
        ("apple,0.5\npear,0.5\n", 'line 1: "apple"'),
        # Marks inside numbers.
        ("0,5;0,25\n", "decimals with a point"),
        ("0,5 0,25\n", "decimals with a point"),
        ('"0,5"\n"0,25"\n', "decimals with a point"),
        ("0,1\n0,2\n0,7\n", "decimal comma"),
        ("my weights\n0,1\n-0,2\n1,5E-3\n", "decimal comma"),
        ("0,5\n1\n0,25\n", "decimal comma"),
        ("1.200,5\n3,25\n7,5\n", "decimal comma"),
        ("1,200\n3,400\n5,600\n", "thousands"),
        ("950\n1,200.50\n1,000,000\n", "thousands"),
        ("1,000,000\n2,000,500\n7,050,000\n", "thousands"),
        ("1 200\n3 400\n5 600\n", "thousands"),
        # Indices, as pandas and R write them.
        ("0,0.1\n1,0.2\n2,0.7\n", "index"),
        ("0\t0.3\n1\t0.7\n", "index"),
        (",weight\n0,10\n1,20\n2,70\n", "index"),
        (",0\n0,0.1\n1,0.2\n2,0.7\n", "index"),
        ('"","x"\n"1",0.1\n"2",0.2\n"3",0.7\n', "index"),
        # What would shift the later indices of one column.
        ("0.1\n\n0.2\n0.7\n", "line 2: this empty line"),
        ("0.1\r\n0.2\r\n \r\n0.7\r\n", "line 3: this empty line"),
        ("weight,\n0.1,\n,\n0.7,\n", "line 3: this empty line"),
        ("weight\n\n0.2\n0.7\n", "line 2: this empty line"),
        ("weight\nTBD\n0.2\n0.7\n", 'line 2: "TBD"'),
        ("TBD\n0.2\n0.7\n", 'line 1: "TBD"'),
        ("weight\nask Ada\n0.2\n0.7\n", "line 2: this could be the column's header"),
        # pandas' header where the columns have no names.
        ("0\n0.1\n0.2\n0.7\n", "line 1: this could be a header"),
        ("0\n1e-05\n2e-05\n", "line 1: this could be a header"),
        ("0,1,2\n0.1,0.2,0.7\n", "line 1: this could be a header"),
        ("0\t1\t2\n10\t20\t70\n", "line 1: this could be a header"),
        # Empty cells.
        ("1,,3\n", 'missing before "3"'),
        ("1\t\t3\n", 'missing before "3"'),
        ("1\t \t3\n", 'missing before "3"'),
        ("\t2\t3\n", 'missing before "2"'),
    ],
)
def test_refused(content, cause):
    save(content)
    assert cause in error("choice -n 3 --p @list")


@pytest.mark.parametrize("dtype", ["<f8", ">f8", "<f4", "<f2", "i1", ">u2", "<i8"])
@pytest.mark.parametrize("order", "CF")
def test_npy(dtype, order):
    rows = [[0, 5], [1, 100], [2, 3]]
    save_array(np.array(rows, dtype, order=order))
    assert shown(SHOW_ROWS) == rows


@pytest.mark.parametrize("shape", [(), (1,), (3,), (3, 1), (1, 3)])
@pytest.mark.parametrize("version", [(1, 0), (2, 0)])
def test_npy_shapes(shape, version):
    save_array(np.full(shape, 2.5, np.float32), version=version)
    assert shown(SHOW_LIST) == [2.5] * 3


def test_npy_weights_read_as_text_does():
    save_array(np.array([0.1, 0.2, 0.7]))
    assert output("choice -n 99 --p @list --seed 1") == output("choice -n 99 --p .1,.2,.7 --seed 1")


@pytest.mark.parametrize(
    "array, cause",
    [
        (np.ones(3, complex), "not plain"),
        (np.array([1, None]), "not plain"),
        (np.ones(3, "f8,f8"), "not plain"),
        (np.ones((3, 1, 1)), "its shape must be"),
        (np.ones((0, 3)), "no numbers"),
    ],
)
def test_npy_that_is_no_list(array, cause):
    save_array(array)
    assert cause in error(SHOW_LIST)


@pytest.mark.parametrize("length, cause", [(40, "inside its header"), (-1, "23 bytes")])
def test_npy_cut_short(length, cause):
    save_array(np.ones(3))
    save(Path("list").read_bytes()[:length])
    assert cause in error(SHOW_LIST)


def test_empty_list_for_an_empty_draw():
    save("")
    assert output("normal -n 0 --loc @list --seed 1") == b""


def test_long_list_from_standard_input():
    np.savetxt("low", np.arange(50_000), "%d")
    np.savetxt("high", np.arange(50_000) + 1)
    with open("low") as low:
        got = lines("integers -n 5e4 --low @- --high @high --seed 1", stdin=low)
    assert got == list(map(str, range(50_000)))


def test_infinite_logits_are_no_header():
    save("inf 0\n0 0\n")
    assert "logits" in error("categorical -n 2 --logits @list")
    save("-inf 0 -inf\n-inf -inf 0\n")
    assert integers("categorical -n 2 --logits @list --seed 1") == [1, 2]
