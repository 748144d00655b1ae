"""The rows of src/samplers/rows.inc, as the C compiler reads them."""

import json
import math
import re
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

ROOT = Path(__file__).parents[2]
ROWS = ROOT / "src/samplers/rows.inc"

Slope = Literal["one", "standard", "one_minus_standard"]
_SLOPES: tuple[Slope | None, ...] = (None, "one", "standard", "one_minus_standard")


@dataclass(frozen=True)
class Param:
    name: str
    fallback: float | None  # None where the parameter is required
    min: float
    max: float
    whole: bool
    domain: str
    slope: Slope | None


@dataclass(frozen=True)
class Sampler:
    kind: str  # "GAMMA", for SDRAW_GAMMA
    number: int
    name: str
    method: str | None
    default_method: bool
    summary: str
    engines: tuple[str, ...]
    types: tuple[str, ...]
    default_type: dict[str, str]  # by engine
    vector: bool
    per_vector: bool
    table: str | None
    table_axes: int
    params: tuple[Param, ...]
    is_cheap: bool  # so that C inlines its entry for one value

    @property
    def later_params(self) -> tuple[Param, ...]:
        """Those that came after 0.1.0, whose signatures must keep working."""
        return self.params[2:] if self.kind == "TRUNCATED_NORMAL" else ()

    @property
    def forms(self) -> dict[str, "Sampler"]:
        """By the ending of its name, each function of a language with no optional arguments."""
        if not self.later_params:
            return {"": self}
        summary = self.summary.partition(", then")[0]
        released = replace(self, params=self.params[: -len(self.later_params)], summary=summary)
        return {"": released, "_scaled": self}


def forms_of(samplers: list[Sampler]) -> list[tuple[str, Sampler]]:
    return [form for sampler in samplers for form in sampler.forms.items()]


def _param(fields: dict[str, Any]) -> Param:
    fallback, least, most = (float.fromhex(fields.pop(key)) for key in ("fallback", "min", "max"))
    slope = _SLOPES[fields.pop("slope")]
    default = None if math.isnan(fallback) else fallback
    return Param(fallback=default, min=least, max=most, slope=slope, **fields)


def _sampler(number: int, kind: str, fields: dict[str, Any]) -> Sampler:
    for key in ("engines", "types"):
        fields[key] = tuple(fields[key].split())
    fields["params"] = tuple(map(_param, fields["params"]))
    return Sampler(kind=kind, number=number, **fields)


def read_samplers() -> list[Sampler]:
    text = ROWS.read_text(encoding="utf-8")
    kinds = re.findall(r"^(?:ELEMENTWISE|PAIRED|VECTOR)\(SDRAW_(\w+),", text, re.MULTILINE)
    # The committed enum may lack the newest row, so the compiler is given this one instead.
    names = "".join(f"SDRAW_{kind}, " for kind in kinds)
    enum = f"#define SAMEDRAW_KINDS_H\ntypedef enum {{ {names}SDRAW_KIND_COUNT }} sdraw_kind;\n"
    with tempfile.TemporaryDirectory() as folder:
        header, program = Path(folder, "kinds.h"), Path(folder, "print_rows")
        header.write_text(enum)
        source = Path(__file__).with_name("print_rows.c")
        subprocess.run(["cc", "-include", header, source, "-lm", "-o", program], check=True)
        lines = subprocess.check_output([program], text=True).splitlines()
    rows = zip(kinds, lines, strict=True)
    return [_sampler(number, kind, json.loads(line)) for number, (kind, line) in enumerate(rows)]
