"""What the example page must know to explain a sampler, and to call it in other languages."""

import json

from ..catalog import Sampler
from ..laws import law_of
from ..text import NOTICE
from ..type_groups import group_of
from . import go, r

HEADER = f"""\
// {NOTICE}

/**
 * @type {{Record<
 *   string,
 *   {{
 *     title: string, law: string, meanings: Record<string, string>,
 *     rust: string, go: string, isGeneric: boolean, r?: string, rParams?: string[]
 *   }}
 * >}}
 */
export const spellings = {{
"""


def files(samplers: list[Sampler]) -> dict[str, str]:
    in_r = {
        function.sampler.kind: {"r": function.name, "rParams": list(function.params)}
        for function in r.functions_of(samplers)
    }
    lines = []
    for sampler in samplers:
        if sampler.default_method and not (sampler.vector or sampler.table):
            *_, ending = sampler.forms
            law = law_of(sampler)
            spelling = {
                "title": law.title.removesuffix(", by the engine's own method"),
                "law": law.formula,
                "meanings": law.meanings,
                "rust": sampler.name + ending,
                "go": go.name_of(ending, sampler),
                "isGeneric": group_of(sampler.types) is not None,
                **in_r.get(sampler.kind, {}),
            }
            lines.append(f"  {sampler.name}: {json.dumps(spelling)},\n")
    return {"examples/page/spellings.js": HEADER + "".join(lines) + "};\n"}
