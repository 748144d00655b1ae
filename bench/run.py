"""Times samedraw and its peers, interleaved, and prints Markdown tables."""

import argparse
import importlib
import importlib.metadata
import json
import pkgutil
import platform
import re
import sys
import time
from dataclasses import asdict, replace
from pathlib import Path

import harness
import native
import report
import suites

SUITES = [module.name for module in pkgutil.iter_modules(suites.__path__)]
PEERS = ("numpy", "scipy", "jax", "randompack", "numba", "torch")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("suites", nargs="*", metavar="SUITE", help=f"{', '.join(SUITES)} (default: all)")
    add("--only", default="", metavar="PATTERN", help="rows whose names match this regex")
    add("--peer", metavar="NAME", help="time no peer but this one")
    add("--cpu-time", action="store_true", help="for a busy machine; skips the rows on threads")
    add("--json", type=Path, default=native.BUILD / "results.json", help="default: %(default)s")
    add("--chart", type=Path, metavar="SVG", help="also draw the README's chart")
    arguments = parser.parse_args()
    for name in set(arguments.suites) - set(SUITES):
        parser.error(f"no suite is named {name}; there are {', '.join(SUITES)}")
    try:
        arguments.only = re.compile(arguments.only, re.IGNORECASE)
    except re.error as error:
        parser.error(f"--only: {error}")
    return arguments


def describe_machine(cpu_time: bool) -> dict[str, str]:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    installed = {found.name: found.version for found in importlib.metadata.distributions()}
    return {
        "CPU": model[1] if model else platform.machine(),
        "instruction set": native.isa(),
        "AES": native.aes(),
        "compiler": native.compiler(),
        "clock": "CPU time" if cpu_time else "wall",
        **{name: installed[name] for name in PEERS if name in installed},
    }


def run_suite(name: str, arguments: argparse.Namespace) -> list[report.Result]:
    suite = importlib.import_module(f"suites.{name}")
    clock = time.process_time_ns if arguments.cpu_time else time.perf_counter_ns
    rows = [
        replace(row, peers=[peer for peer in row.peers if arguments.peer in (None, peer.name)])
        for row in suite.rows()
        if arguments.only.search(row.name) and not (row.threaded and arguments.cpu_time)
    ]
    times = harness.ns_a_value([[row.ours, *(p.job for p in row.peers)] for row in rows], clock)
    results = [report.judge(name, *timed, native.isa()) for timed in zip(rows, times, strict=True)]
    if results:
        print(f"\n## {suite.TITLE}\n\n{report.HEADER}")
        print(*(line for r in results for line in report.lines_of(r)), sep="\n", flush=True)
    return results


def main() -> None:
    arguments = parse_arguments()
    machine = describe_machine(arguments.cpu_time)
    print("; ".join(f"{key}: {value}" for key, value in machine.items()) + ".\n")
    print(report.LEGEND)
    results = [r for name in arguments.suites or SUITES for r in run_suite(name, arguments)]
    if not results:
        sys.exit("no row matches")
    print(f"\n{report.summary(results)}")
    saved = {"machine": machine, "results": [asdict(result) for result in results]}
    arguments.json.write_text(json.dumps(saved, indent=1) + "\n")
    if arguments.chart:
        if not any(result.charted for result in results):
            sys.exit("none of these rows is in the chart")
        import chart

        chart.draw(results, f"{machine['CPU']}, {native.isa()}, one thread", arguments.chart)


if __name__ == "__main__":
    main()
