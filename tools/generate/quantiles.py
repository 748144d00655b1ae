"""The rows of src/quantiles/rows.inc."""

import re
from typing import NamedTuple

from .catalog import ROOT, Sampler

NOTICE = "Generated from src/quantiles/rows.inc by `python -m tools.generate`. Do not edit."

_ROW = re.compile(r'^QUANTILE\(SDRAW_(\w+),[^"]*?SDRAW_([FI]64),[^"]*"([^"]*)"\)', re.MULTILINE)


class Quantile(NamedTuple):
    sampler: Sampler
    is_count: bool
    condition: str  # beyond the sampler's domain, with each name in backticks


def quantiles_of(samplers: list[Sampler]) -> list[Quantile]:
    by_kind = {sampler.kind: sampler for sampler in samplers}
    rows = _ROW.findall((ROOT / "src/quantiles/rows.inc").read_text(encoding="utf-8"))
    return [
        Quantile(by_kind[kind], result == "I64", re.sub("[{}]", "`", words))
        for kind, result, words in rows
    ]
