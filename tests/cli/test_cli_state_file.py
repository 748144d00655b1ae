"""No two runs that share a state file print the same numbers."""

import os
import random
import re
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest
from reference.threefry import Position, State
from running import (
    COMMAND,
    INTERRUPTS,
    ON_WINDOWS,
    error,
    finish,
    heed_interrupts,
    integers,
    is_private,
    lines,
    output,
    posix_only,
    start,
    status_after,
)

ONE_BLOCK = "bits -n 1 --dtype u64 --state-file run.state"


def block_of_call(counter):
    return Position(State(42, counter).fresh_key(), 0).block()


def saved_counter(path):
    whole = re.fullmatch("threefry2x32:000000000000002a:([0-9a-f]{16})\n", path.read_text())
    return int(whole[1], 16)


def test_commands_at_once_take_one_call_each(state_file):
    processes = [start(ONE_BLOCK) for _ in range(40)]
    printed = [int(finish(process).stdout) for process in processes]
    assert sorted(printed) == sorted(map(block_of_call, range(40)))
    assert saved_counter(state_file) == 40


def test_kill_at_any_moment(state_file):
    began = time.monotonic()
    output(ONE_BLOCK)
    duration, chance = time.monotonic() - began, random.Random(1)
    for _ in range(150):
        before = saved_counter(state_file)
        process = start(ONE_BLOCK)
        time.sleep(chance.uniform(0, min(1.2 * duration, 0.02)))
        process.kill()
        printed = finish(process).stdout
        after = saved_counter(state_file)
        assert after in (before, before + 1)
        assert not printed or (int(printed), after) == (block_of_call(before), before + 1)
    assert integers(ONE_BLOCK) == [block_of_call(after)]
    assert os.listdir() == ["run.state"]


def test_state_is_saved_and_unlocked_before_the_first_value(state_file):
    process = start("normal -n 1e14 --state-file run.state")
    process.stdout.read(1)
    assert integers(ONE_BLOCK) == [block_of_call(2)]
    process.stdout.close()
    assert finish(process).returncode == 0


@pytest.mark.parametrize("sampler", ["normal", "integers --high 3e9"])
def test_pcg32_runs_join_up(sampler):
    output("state --engine pcg32 --seed 1 -o run.state")
    runs = [lines(f"{sampler} -n 3001 --state-file run.state") for _ in range(2)]
    assert runs[0] + runs[1] == lines(f"{sampler} -n 6002 --engine pcg32 --seed 1")


def test_file_stays_private(state_file):
    state_file.chmod(0o600)
    output(ONE_BLOCK)
    assert saved_counter(state_file) == 1 and is_private(state_file)


@posix_only
def test_link_is_followed_and_mode_kept(state_file):
    state_file.chmod(0o640)
    Path("link").symlink_to(state_file)
    output("split -n 2 --state-file link")
    assert (saved_counter(state_file), state_file.stat().st_mode & 0o777) == (1, 0o640)


def test_state_only_reads_it(state_file):
    assert lines("state --state-file run.state --derive 3") == [str(State(42).derive(3))]
    assert saved_counter(state_file) == 0


def test_output_may_not_be_the_state_file(state_file):
    assert "is the state file" in error(f"{ONE_BLOCK} -o ./run.state")
    Path("link").symlink_to(state_file)
    assert "is the state file" in error(f"{ONE_BLOCK} -o link")
    shell = ["wine", "cmd", "/c"] if ON_WINDOWS else ["sh", "-c"]
    program = "Z:" + str(COMMAND[-1]).replace("/", "\\") if ON_WINDOWS else f"'{COMMAND[-1]}'"
    appended = subprocess.run([*shell, f"{program} {ONE_BLOCK} >> run.state"], capture_output=True)
    assert appended.returncode == 2 and b"is the state file" in appended.stderr
    assert saved_counter(state_file) == 0


def test_output_that_cannot_be_made_costs_no_call(state_file):
    assert "cannot create missing/out" in error(f"{ONE_BLOCK} -o missing/out", 1)
    assert "Is a directory" in error(f"{ONE_BLOCK} -o .", 1)
    assert saved_counter(state_file) == 0


def start_long_run(state_file, option):
    process = start(f"normal -n 1e12 --state-file run.state {option}", preexec_fn=heed_interrupts)
    while saved_counter(state_file) == 0 and process.poll() is None:
        time.sleep(0.001)
    return process


def interrupt(process, number=signal.SIGINT):
    process.send_signal(number)
    process.send_signal(signal.SIGCONT)
    assert finish(process).returncode == status_after(number)
    assert os.listdir() == ["run.state"]


@pytest.mark.parametrize("number", INTERRUPTS)
def test_interrupted_file_costs_no_call(state_file, number):
    interrupt(start_long_run(state_file, "-o out --threads 3"), number)
    assert saved_counter(state_file) == 0


def test_interrupt_keeps_the_calls_that_others_made_since(state_file):
    process = start_long_run(state_file, "-o out")
    process.send_signal(signal.SIGSTOP)
    try:
        assert integers(ONE_BLOCK) == [block_of_call(2)]
    finally:
        interrupt(process)
    assert saved_counter(state_file) == 3


def test_numbers_that_may_have_been_seen_are_not_given_again(state_file):
    interrupt(start_long_run(state_file, ""))
    assert saved_counter(state_file) == 2


def test_refused_draw_costs_no_call(state_file):
    assert "scale" in error("normal -n 1 --scale -1 --state-file run.state -o out")
    assert (saved_counter(state_file), os.listdir()) == (0, ["run.state"])


@posix_only
def test_failed_write_costs_no_call(state_file):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10**5, 10**5))

    arguments = "normal -n 1e6 --state-file run.state -o out"
    assert "cannot write to out" in error(arguments, 1, preexec_fn=limit)
    assert (saved_counter(state_file), os.listdir()) == (0, ["run.state"])


def test_hard_link_is_refused(state_file):
    os.link(state_file, "other")
    assert "hard link" in error(ONE_BLOCK)


def test_missing_file_is_not_made():
    assert "samedraw state --seed SEED -o run.state" in error(ONE_BLOCK, 1)
    assert os.listdir() == []


@pytest.mark.parametrize(
    "content, cause",
    [("", "empty"), ("threefry2x32:2a:0", "too short"), ("x" * 5000, "too long")],
)
def test_damaged_file_is_kept(state_file, content, cause):
    state_file.write_text(content)
    assert cause in error(ONE_BLOCK)
    assert state_file.read_text() == content


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_utf16_is_named(state_file, encoding):
    state_file.write_text(state_file.read_text(), encoding)
    assert "run.state is binary or UTF-16; save it as UTF-8 text" in error(ONE_BLOCK)


# What those releases wrote after three normals, and the two that they then drew.
@pytest.mark.parametrize(
    "saved, normals",
    [
        pytest.param(
            b"threefry2x32:000000000000002a:0000000000000002\n",
            ["-0.43116151808223513", "-0.86630569827147"],
            id="0.1.0 and 0.2.0, ThreeFry",
        ),
        pytest.param(
            b"pcg32:0730f84eec16daf0:000000000000006d:bffa9677714a2643\n",
            ["-1.6617350030304727", "0.6786732010857986"],
            id="0.1.0 and 0.2.0, PCG32",
        ),
        pytest.param(
            b"ars7:b1515ac9388e0a2b7a23ffbc77f5c4ec:0000000000000001\n",
            ["0.2548497352219502", "-0.011830295771001859"],
            id="0.2.0, ARS",
        ),
    ],
)
def test_a_release_s_file_goes_on(state_file, saved, normals):
    state_file.write_bytes(saved)
    assert lines(f"normal -n 2 --state-file {state_file}") == normals
