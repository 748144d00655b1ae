"""Formats, and every kind of place that the output can go."""

import io
import os
import pty
import re
import resource
import time
from pathlib import Path

import numpy as np
import pytest
from running import (
    INTERRUPTS,
    ON_WINDOWS,
    error,
    finish,
    heed_interrupts,
    is_private,
    lines,
    output,
    posix_only,
    run,
    start,
    status_after,
    windows_only,
)

ENDLESS_TEXT = "normal -n 1e14 --seed 1"


def load(arguments):
    return np.load(io.BytesIO(output(f"{arguments} --format npy")))


@pytest.mark.parametrize(
    "arguments",
    [
        "normal --dtype f16 --scale 1e-4",
        "normal --dtype f32",
        "dirichlet --alpha 1,2,3",
        "bernoulli",
        *(f"integers --dtype u{bits} --high {2**bits}" for bits in (8, 16, 32, 64)),
        *(f"integers --dtype i{b + 1} --low -{2**b} --high {2**b}" for b in (7, 15, 31, 63)),
    ],
)
def test_formats_agree(arguments):
    arguments += " -n 30000 --seed 1 --threads 3"
    array = load(arguments)
    assert len(array) == 30_000
    assert array.tobytes() == output(f"{arguments} --format raw")
    assert array.tobytes() == np.loadtxt(lines(arguments), array.dtype).tobytes()


def test_bf16_as_text():
    arguments = "normal -n 1000 --dtype bf16 --seed 1"
    bits = np.frombuffer(output(f"{arguments} --format raw"), "<u2").astype(np.uint32) << 16
    assert np.loadtxt(lines(arguments), np.float32).tobytes() == bits.tobytes()


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_text_is_short_and_exact(dtype):
    info, rng = np.finfo(dtype), np.random.default_rng(1)
    powers = np.ldexp(dtype(1), np.arange(info.minexp - info.nmant, info.maxexp))
    edges = np.concatenate([powers, 10.0 ** np.arange(-30, 30), [7.038531e-26]]).astype(dtype)
    usual = np.ldexp(rng.uniform(-2, 2, 20_000), rng.integers(-70, 60, 20_000)).astype(dtype)
    near = [np.nextafter(edges, dtype(0)), np.nextafter(edges, info.max)]
    values = np.concatenate([edges, *near, usual, [info.max, -info.max]])
    Path("loc").write_text("\n".join(map(repr, values.tolist())))
    got = lines(f"normal -n {len(values)} --loc @loc --scale 0 --dtype f{info.bits} --seed 1")
    assert np.array_equal(np.array(got, float).astype(dtype), values)
    for text, value in zip(got, values, strict=True):
        if 1e-9 < abs(value) < 1e6:
            assert text == repr(float(str(value)))


@pytest.mark.parametrize("count", [0, 1, 2, 65_537, 131_071, 131_073, 500_001])
def test_halves_in_a_file_equal_ranges_in_a_pipe(count):
    arguments = f"normal -n {count} --seed 42"
    output(f"{arguments} -o out.npy --threads 4")
    assert Path("out.npy").read_bytes() == output(f"{arguments} --format npy --threads 3")
    assert np.load("out.npy").shape == (count,)


@pytest.mark.parametrize("sampler", ["normal", "permutation", "sphere --dim 3", "choice --a 9"])
def test_slice_is_part_of_the_whole(sampler):
    arguments = f"{sampler} -n 101 --seed 1"
    assert np.array_equal(load(f"{arguments} --slice 40:70"), load(arguments)[40:70])
    assert lines(f"{arguments} --slice :7") == lines(arguments)[:7]


@pytest.mark.parametrize("mode", ["wb", "ab"])
@pytest.mark.parametrize("option", ["", pytest.param("-o /dev/stdout", marks=posix_only)])
def test_redirected_output_goes_on_from_where_it_was(mode, option):
    arguments = "normal -n 300001 --seed 1 --format raw"
    with open("out", mode, buffering=0) as file:
        file.write(b"before")
        output(f"{arguments} {option}", stdout=file)
        file.write(b"after")
    assert Path("out").read_bytes() == b"before" + output(arguments) + b"after"


@posix_only
def test_replaced_file_keeps_its_mode_and_links():
    Path("data").mkdir()
    Path("data/link").symlink_to("real")
    output("bits -n 9 --seed 1 -o data/link", umask=0o027)
    assert Path("data/real").stat().st_mode & 0o777 == 0o640
    output("bits -n 2 --seed 2 -o data/link", umask=0)
    assert Path("data/real").stat().st_mode & 0o777 == 0o640
    assert Path("data/real").read_bytes() == output("bits -n 2 --seed 2")
    assert sorted(os.listdir("data")) == ["link", "real"]


def test_fifo():
    os.mkfifo("fifo")
    arguments = "normal -n 300001 --seed 1 --format npy"
    process = start(f"{arguments} -o fifo")
    assert Path("fifo").read_bytes() == output(arguments)
    assert finish(process).returncode == 0
    assert Path("fifo").is_fifo()


def test_null_device():
    output("normal -n 300001 --seed 1 --format npy -o /dev/null")
    assert Path("/dev/null").is_char_device()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [ENDLESS_TEXT, "stream --seed 1", "state", "info"])
def test_full_disk(arguments):
    with open("/dev/full", "wb") as full:
        assert re.search("No space left|Disk full", error(arguments, 1, stdout=full))


def test_replaced_file_stays_private():
    Path("out").write_text("old")
    Path("out").chmod(0o600)
    output("bits -n 2 --seed 2 -o out")
    assert Path("out").read_bytes() == output("bits -n 2 --seed 2")
    assert os.listdir() == ["out"] and is_private(Path("out"))


def test_names_in_any_script():
    Path("größe-重み").write_text("0\n1\n")
    output("choice -n 2 --p @größe-重み --seed 1 -o 結果🎲")
    assert Path("結果🎲").read_text() == "1\n1\n"


@windows_only
def test_nul_device():
    output("normal -n 300001 --seed 1 --format npy -o NUL")
    assert os.listdir() == []


@posix_only
@pytest.mark.parametrize("form", ["text", "raw"])
def test_failed_write_keeps_the_old_file(form):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6))

    Path("out").write_text("old")
    arguments = f"normal -n 1e6 --seed 1 --format {form} -o out"
    assert "cannot write to out" in error(arguments, 1, preexec_fn=limit)
    assert (os.listdir(), Path("out").read_text()) == (["out"], "old")


@pytest.mark.parametrize("number", INTERRUPTS)
def test_interrupt_keeps_the_old_file(number):
    Path("out").write_text("old")
    process = start("normal -n 1e9 --seed 1 -o out", preexec_fn=heed_interrupts)
    while len(os.listdir()) < 2 and process.poll() is None:
        time.sleep(0.005)
    process.send_signal(number)
    assert finish(process).returncode == status_after(number)
    assert (os.listdir(), Path("out").read_text()) == (["out"], "old")


@pytest.mark.parametrize("arguments", [ENDLESS_TEXT, "stream --seed 1"])
def test_closed_pipe_ends_quietly(arguments):
    process = start(f"{arguments} --threads 4")
    assert len(process.stdout.read(100)) == 100
    process.stdout.close()
    result = finish(process)
    assert (result.returncode, result.stderr) == (0, b"")


def test_progress_shows_only_on_a_terminal():
    ours, theirs = pty.openpty()
    watched, unwatched = start(ENDLESS_TEXT, stderr=theirs), start(ENDLESS_TEXT)
    os.close(theirs)
    for process in (watched, unwatched):
        process.stdout.read(1)
    time.sleep(2.1)
    for process in (watched, unwatched):
        process.stdout.read(3 * 10**6)
        process.stdout.close()
    shown = os.read(ours, 4000)
    if ON_WINDOWS:  # Wine's console draws each letter, and moves the cursor for a space
        shown = re.sub(rb"\x1b\[[?\d]*\w", b"", shown.replace(b"\x1b[1C", b" "))
    assert b"million values, 0%" in shown
    assert finish(watched).returncode == 0
    assert finish(unwatched).stderr == b""
    os.close(ours)


def test_binary_is_kept_off_a_terminal():
    ours, theirs = pty.openpty()
    assert b"terminal" in run("stream -n 1 --seed 1", stdout=theirs).stderr
    os.close(ours)
    os.close(theirs)
