"""The Rust crate's function for each distribution."""

import re

from ..catalog import Sampler, forms_of
from ..laws import describe, on_engines
from ..text import NOTICE, comment
from ..type_groups import group_of

PATH = "rust/src/distributions/generated.rs"
TABLE_TYPES = {
    "p": "Weights",
    "logits": "Logits",
    "pvals": "Probabilities",
    "cov": "Covariance",
    "factor": "Factor",
    "colors": "Colors",
}

HEADER = f"""\
// {NOTICE}

use super::Distribution;
use super::engines::*;
use crate::*;
"""


def variant(sampler: Sampler) -> str:
    return sampler.kind.title().replace("_", "")


def engines(sampler: Sampler) -> str:
    if "pcg32" not in sampler.engines:
        return "ThreeFryOnly"
    return "Both" if len(sampler.engines) > 1 else "Pcg32Only"


def escaped(text: str) -> str:
    """Outside code, rustdoc takes brackets for a link."""
    return re.sub(r"(`[^`]*`)|[][*]", lambda found: found[1] or f"\\{found[0]}", text)


def function(ending: str, sampler: Sampler) -> str:
    arguments = [f"{param.name}: impl Into<Param<'a>>" for param in sampler.params]
    if sampler.table:
        arguments.append(f"{sampler.table}: &'a {TABLE_TYPES[sampler.table]}")
    group = group_of(sampler.types)
    generics, element = (f"'a, T: {group}", "T") if group else ("'a", sampler.types[0])
    listed = "".join(f"\n    {argument}," for argument in arguments) + "\n" * bool(arguments)
    params = ", ".join(f"{param.name}.into()" for param in sampler.params)
    table = f"Some(&{sampler.table}.0)" if sampler.table else "None"
    result = f"Distribution<'a, {element}, {engines(sampler)}>"
    return "\n".join(
        [
            comment(list(map(escaped, describe(sampler, "", on_engines(sampler)))), "///").rstrip(),
            "#[inline]",
            f"pub fn {sampler.kind.lower()}{ending}<{generics}>({listed}) -> {result} {{",
            f"    Distribution::new(Kind::{variant(sampler)}, &[{params}], {table})",
            "}\n",
        ]
    )


def files(samplers: list[Sampler]) -> dict[str, str]:
    variants = "".join(f"    {variant(sampler)} = {sampler.number},\n" for sampler in samplers)
    derived = "#[derive(Clone, Copy, Debug, PartialEq)]"
    kinds = f"#[repr(C)]\n{derived}\npub(crate) enum Kind {{\n{variants}}}\n"
    vectors = "".join(f"    Kind::{variant(sampler)},\n" for sampler in samplers if sampler.vector)
    of_vectors = f"pub(crate) const OF_VECTORS: &[Kind] = &[\n{vectors}];\n"
    functions = (function(*form) for form in forms_of(samplers))
    return {PATH: "\n".join([HEADER, kinds, of_vectors, *functions])}
