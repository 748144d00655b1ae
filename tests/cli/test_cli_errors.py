"""Bad input names its cause, and leaves every file as it was."""

import os
from pathlib import Path

import pytest
from running import error


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("norml -n 1", 'named "norml"'),
        ("normal", "needs a count"),
        ("normal -n 1.5", "-n must be a whole number"),
        ("normal -n -1", "-n must be a whole number"),
        ("normal -n 1,000", "-n must be a whole number"),
        ("normal -n 281474976710657", "2^48"),
        ("sphere -n 281474976710656 --dim 2", "2^48"),
        ("normal -n 1 -n 2", "-n is given twice"),
        ("normal -n 1 --sd 2", 'no option "--sd"'),
        ("normal -n 1 --loc --scale 2", "--loc needs a value"),
        ("normal -n 1 --loc=", "--loc has an empty value"),
        ("normal -n 1 --loc nan", "loc must be finite"),
        ("normal -n 1 --loc 1e999", "loc must be finite"),
        ("normal -n 1 --loc 1x", '"1x" is not a number'),
        ("normal -n 2 --loc 1,,2", "a number is missing"),
        ("normal -n 3 --loc 1,2", "does not broadcast"),
        ("normal -n 2 --scale 1,-1", "scale[1] must be"),
        ("normal -n 1 --method polar", "it has inversion, pairs"),
        ("normal -n 1 --dtype i32", "cannot be i32"),
        ("normal -n 1 --dtype float", "--dtype must be one of f32"),
        ("normal -n 1 --dtype bf16 --format npy", "no bf16"),
        ("normal -n 5 --slice 2:6", "outside the draw"),
        ("normal -n 5 --slice 3:2", "stops before"),
        ("normal -n 5 --slice -2:", "START:STOP"),
        ("normal -n 1 --threads 1025", "--threads"),
        ("normal -n 1 --seed 1", "only one of"),
        ("normal -n 1 --engine pcg32", "not pcg32"),
        ("normal -n 1 --seq 1", "needs --engine pcg32"),
        ("normal -n 1 --derive a", "runs would repeat"),
        ("stream", "no end state"),
        ("uniform -n 1 --low 2 --high 1", "low = 2"),
        ("uniform -n 1 --low 1700000001 --high 1700000060 --dtype f32", "f32"),
        ("multivariate_normal -n 1 --cov '1e6,0,0;0,1,5;0,5,1' --dtype f32", "cov"),
        ("multivariate_normal -n 1 --cov '1e6,0,0;0,1,.9;0,0,1' --dtype f32", "cov"),
        ("multivariate_normal -n 1 --cov '1e10,0;0,-0.5'", "positive semi-definite"),
        ("choice -n 1 --a 0", "a must be"),
        ("integers -n 1", "high is required"),
        ("integers -n 1 --high 257 --dtype u8", "type u8"),
        ("integers -n 1 --high 18446744073709551617", "not a whole number from"),
        ("integers -n 1 --high 9007199254740992.5", "not a whole number from"),
        ("integers -n 2 --low -1,1e19 --high 1", "all fit"),
        ("permutation -n 257 --dtype u8", "overflow"),
        ("choice -n 1", "needs --a or --p"),
        ("choice -n 2 --a 4,5", "number of items"),
        ("choice -n 1 --a 3 --p 1,1", "2 weights"),
        ("choice -n 4 --a 3 --replace false", "4 of 3"),
        ("categorical -n 2 --logits '1,2;3'", "row 2 has 1"),
        ("categorical -n 1", "needs --logits"),
        ("sphere -n 1", "--dim"),
        ("normal -n 2 --loc '1,2;3,4'", "must be one row or one column"),
        ("multinomial -n 1 --n 1000 --pvals .2,.3,0", "as in NumPy"),
        ("multinomial -n 2 --n 9 --pvals '.5,.5;.2,.3'", "sum to 0.5"),
    ],
)
def test_nothing_is_touched(state_file, arguments, cause):
    before = state_file.read_text()
    Path("out").write_text("old")
    assert cause in error(f"{arguments} --state-file run.state -o out")
    assert (state_file.read_text(), Path("out").read_text()) == (before, "old")
    assert sorted(os.listdir()) == ["out", "run.state"]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("", "name a sampler"),
        ("state --seed", "needs a value"),
        ("state --seed 18446744073709551616", "seed must be"),
        ("state --seed -2147483649", "seed must be"),
        ("state --seed 1 --derive 18446744073709551616", "2^64-1"),
        ("state --derive a", "needs a parent"),
        ("state --seed 1" + " --derive a" * 65, "at most 64"),
        ("state --engine pcg32 --seed -1", "from 0 to 2^64-1"),
        ("state --engine pcg32 --seed 1 --purpose fun", "purpose must be"),
        ("state --engine pcg32 --seed 1 --derive a", "no chains or children"),
        ("split -n 1 --engine pcg32", "no chains or children"),
        ("gamma -n 1 --shape 1 --engine pcg32", "no gamma"),
        ("integers -n 0 --high 1e10 --engine pcg32", "high = 10000000000"),
        ("stream --layout forks --engine pcg32", "only the layouts"),
        ("stream --layout purposes --seed 1", "needs --engine pcg32"),
        ("stream --layout purposes --engine pcg32 --seed 1 --seq 2", "only one of"),
        ("stream --layout normals --dtype u64", "only u32"),
        ("normal -n 1 --state threefry2x32-key:000000000000002a", "never advances"),
        ("normal -n 1 --engine mt", "one of threefry, pcg32"),
        ("stream --dtype f32", "cannot be f32"),
    ],
)
def test_states_and_engines(arguments, cause):
    assert cause in error(arguments)


def test_unknown_instruction_set():
    assert "SAMEDRAW_ISA" in error("state", 1, env=os.environ | {"SAMEDRAW_ISA": "mmx"})
