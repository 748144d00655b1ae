"""Runs the command that is in $SAMEDRAW_BUILD, under Wine if it is for Windows."""

import os
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BINARY = (ROOT / os.environ.get("SAMEDRAW_BUILD", "build/dev") / "samedraw").resolve()
ON_WINDOWS = BINARY.with_suffix(".exe").exists()
COMMAND = ["wine", BINARY.with_suffix(".exe")] if ON_WINDOWS else [BINARY]

# Windows has no modes or /dev/stdout. Wine hides symbolic links, and dies at a file size limit.
posix_only = pytest.mark.skipif(ON_WINDOWS, reason="it needs POSIX")
windows_only = pytest.mark.skipif(not ON_WINDOWS, reason="it needs Windows")

# Wine makes SIGINT a Ctrl-C, and any other signal a kill.
INTERRUPTS = [signal.SIGINT] + ([] if ON_WINDOWS else [signal.SIGTERM, signal.SIGHUP])


def heed_interrupts():
    """For a child: nohup, or a shell's background job, would leave it ignoring some."""
    for number in INTERRUPTS:
        signal.signal(number, signal.SIG_DFL)


def is_private(path):
    return path.stat().st_mode & (0o007 if ON_WINDOWS else 0o077) == 0  # Wine lets the group in


def status_after(number):
    return 0 if ON_WINDOWS else -number  # Wine's own; Windows gives STATUS_CONTROL_C_EXIT


def start(arguments, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *shlex.split(arguments)], **streams | options)


def finish(process):
    try:
        stdout, stderr = process.communicate(timeout=120)
    finally:
        process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def run(arguments, **options):
    return finish(start(arguments, **options))


def output(arguments, **options):
    result = run(arguments, **options)
    assert (result.returncode, result.stderr) == (0, b""), result
    return result.stdout


def lines(arguments, **options):
    return output(arguments, **options).decode().splitlines()


def integers(arguments):
    return list(map(int, lines(arguments)))


def error(arguments, status=2, **options):
    result = run(arguments, **options)
    assert result.returncode == status
    assert not result.stdout
    return result.stderr.decode()
