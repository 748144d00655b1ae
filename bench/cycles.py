"""Prints cycles a value, beside the fewest that the executed instructions allow. For x86-64."""

import argparse
import collections
import ctypes
import functools
import platform
import re
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

import harness
import native
from suites import ars, engines, fills, samplers

COUNT = 4096  # the output stays in the cache, and a trace takes about a second
HEADER = """\
| Job | Instructions | Vector operations | Bound, cycles | Measured, cycles | Measured / bound |
|---|--:|--:|--:|--:|--:|"""


class Instruction(NamedTuple):
    function: str
    mnemonic: str
    operands: str

    def takes_a_vector_pipe(self) -> bool:
        """Loads, stores and copies between registers need none."""
        is_load = "broadcast" in self.mnemonic and "(" in self.operands
        return "mm" in self.operands and not is_load and "mov" not in self.mnemonic[:4]


@functools.cache
def disassembly() -> dict[int, Instruction]:
    command = ["objdump", "--disassemble", "--no-show-raw-insn", str(native.SHIM)]
    instructions, function = {}, ""
    for line in subprocess.check_output(command, text=True).splitlines():
        if label := re.fullmatch(r"\w+ <([^.]+).*>:", line):
            function = label[1]
        elif parts := re.match(r" +(\w+):\t(\S+) *([^#<]*)", line):
            instructions[int(parts[1], 16)] = Instruction(function, parts[2], parts[3])
    return instructions


def executed(job: harness.Job) -> list[tuple[Instruction, float]]:
    """The library's instructions, each with how often it runs for one value."""
    job.run(1)
    entry = min(at for at, found in disassembly().items() if found.function == "bench_fill")
    start = ctypes.c_void_p(native.address_of("bench_fill") - entry)
    counts = np.zeros(max(disassembly()) + 1, np.uint32)
    tracer = native.tracer()
    tracer.trace_start(ctypes.c_void_p(counts.ctypes.data), start, ctypes.c_size_t(len(counts)))
    job.run(1)
    tracer.trace_stop()
    return [(disassembly()[int(at)], counts[at] / job.values) for at in np.flatnonzero(counts)]


def cycles_a_value(jobs: Iterable[harness.Job]) -> list[float]:
    """A known number of cycles is timed in turns with each job, since the clock's rate moves."""

    def yardstick() -> harness.Job:
        return harness.Job(lambda repeats: native.tracer().spend_300_cycles(repeats), 300)

    times = harness.ns_a_value([[job, yardstick()] for job in jobs], time.perf_counter_ns)
    return [ns_a_value / ns_a_cycle for ns_a_value, ns_a_cycle in times]


def named_jobs() -> Iterator[tuple[str, harness.Job]]:
    yield from ((name, job) for name, job, _ in engines.fills(COUNT))
    yield from ((f"ARS {case.title}", case.ours(COUNT)) for case in fills.HEADLINE)
    yield from ((row.name, row.ours) for row in ars.small_steps())
    for engine in ("threefry", "ars"):
        setup = samplers.Setup(engine, COUNT)
        for part in (samplers.with_scalars, samplers.with_arrays):
            yield from ((row.name, row.ours) for row in part(setup))


def totals(trace: list[tuple[Instruction, float]]) -> tuple[float, float]:
    """All instructions, and vector operations."""
    return sum(n for _, n in trace), sum(n for found, n in trace if found.takes_a_vector_pipe())


def print_profile(trace: list[tuple[Instruction, float]]) -> None:
    by_function = collections.defaultdict(list)
    for found, n in trace:
        by_function[found.function].append((found, n))
    for function, part in sorted(by_function.items(), key=lambda item: -totals(item[1])[0]):
        instructions, operations = totals(part)
        if instructions >= totals(trace)[0] / 100:
            print(f"| - `{function}` | {instructions:.1f} | {operations:.1f} | | | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--only", default="", metavar="PATTERN", help="rows whose names match this regex")
    add("--profile", action="store_true", help="also count each function's instructions")
    add("--width", type=int, default=6, help="instructions that start in a cycle (default: 6)")
    add("--pipes", type=int, default=4, help="vector operations that start in a cycle (default: 4)")
    arguments = parser.parse_args()
    if platform.machine() != "x86_64":
        sys.exit(f"instructions can be counted on x86-64 only, not on {platform.machine()}")

    print(f"{native.isa()}, {arguments.width} instructions and {arguments.pipes} vector ", end="")
    print(f"operations a cycle. All figures are for one value, in fills of {COUNT:,}.\n\n{HEADER}")
    jobs = {name: job for name, job in named_jobs() if re.search(arguments.only, name, re.I)}
    for (name, job), cycles in zip(jobs.items(), cycles_a_value(jobs.values()), strict=True):
        trace = executed(job)
        instructions, operations = totals(trace)
        bound = max(instructions / arguments.width, operations / arguments.pipes)
        figures = f"{instructions:.1f} | {operations:.1f} | {bound:.2f} | {cycles:.2f}"
        print(f"| {name} | {figures} | {cycles / bound:.2f} |", flush=True)
        if arguments.profile:
            print_profile(trace)


if __name__ == "__main__":
    main()
