"""python -m tools.generate [--check]: writes the generated files, or fails if one is stale."""

import argparse
import importlib
import pkgutil
import sys

from . import languages
from .catalog import ROOT, read_samplers


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    check = parser.parse_args().check
    samplers = read_samplers()
    stale = []
    for module in pkgutil.iter_modules(languages.__path__):
        language = importlib.import_module(f"{languages.__name__}.{module.name}")
        for name, text in language.files(samplers).items():
            path = ROOT / name
            if not path.exists() or path.read_text(encoding="utf-8") != text:
                stale.append(name)
                if not check:
                    path.write_text(text, encoding="utf-8")
    for name in stale:
        print(f"{name} is stale: run python -m tools.generate" if check else f"wrote {name}")
    return int(check and bool(stale))


sys.exit(main())
