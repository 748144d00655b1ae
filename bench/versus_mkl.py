"""Prints ARS's headline fills against MKL, on each instruction set that this CPU has."""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

import mkl
import native
from report import figure

NAMES = {"avx2": "AVX2", "avx512": "AVX-512"}


def timed(isa: str, size: str) -> dict[str, tuple[float, float]]:
    """Our time and MKL's for each row. MKL chooses its kernels once, so this takes a process."""
    saved = native.BUILD / f"mkl-{isa}.json"
    options = ["--only", f", {re.escape(size)}$", "--peer", "MKL", "--json", str(saved)]
    subprocess.run(
        [sys.executable, Path(__file__).with_name("run.py"), "fills", *options],
        env=os.environ | {"SAMEDRAW_ISA": isa},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    results: list[Any] = json.loads(saved.read_text())["results"]
    return {
        r["name"].removesuffix(f", {size}"): (r["ns"], r["comparisons"][0]["ns"]) for r in results
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", nargs="?", default="4,096", choices=["4,096", "300", "2^24"])
    size = parser.parse_args().size
    if not mkl.is_usable():
        sys.exit("this needs AVX2, and MKL, which `tools/setup bench` installs")
    isas = list(NAMES) if native.isa() == "avx512" else ["avx2"]
    tables = [timed(isa, size) for isa in isas]
    print("| Sampler |", *(f"{NAMES[isa]}, ns | MKL, ns | Ratio |" for isa in isas))
    print("|---|" + "--:|" * 3 * len(isas))
    for name in tables[0]:
        times = (table[name] for table in tables)
        cells = (f"{ours:.3f} | {ns:.3f} | {figure(ns / ours)}x |" for ours, ns in times)
        print(f"| {name} |", *cells)
    means = (statistics.geometric_mean(ns / ours for ours, ns in t.values()) for t in tables)
    print("| Geometric mean |", *(f"| | {figure(mean)}x |" for mean in means))


if __name__ == "__main__":
    main()
