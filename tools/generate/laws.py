"""What every language's reference says of a sampler, from its row and from laws.toml."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from .catalog import Param, Sampler

LAWS: dict[str, dict[str, Any]] = tomllib.loads(
    Path(__file__).with_name("laws.toml").read_text(encoding="utf-8")
)
_ENGINES = {"ars": "ARS", "threefry": "ThreeFry", "pcg32": "PCG32", "key": "JAX's key"}


class Law(NamedTuple):
    title: str  # "the gamma distribution"
    formula: str  # in whole sentences
    meanings: dict[str, str]  # of the parameters and the table, by name

    def explain(self, name: str, param: Param | None = None) -> str:
        """What an argument means, and for a parameter its domain."""
        sentences = (self.meanings.get(name), param and f"It must be {param.domain}")
        return " ".join(f"{sentence}." for sentence in sentences if sentence)


def law_of(sampler: Sampler) -> Law:
    """Powers are written with ^, as in the rows. A new sampler may have no entry yet."""
    entry = LAWS.get(sampler.name, {}) | LAWS.get(sampler.kind.lower(), {})
    if not sampler.later_params:
        entry |= entry.get("short_form", {})
    return Law(
        entry.get("title", f"this distribution: {sampler.summary}"),
        entry.get("law", "").replace("**", "^"),
        {name: text.replace("**", "^") for name, text in entry.get("params", {}).items()},
    )


def describe(sampler: Sampler, opening: str = "", *notes: str, defaults: bool = False) -> list[str]:
    """Paragraphs of Markdown: the title after `opening`, the law, and a list of the arguments."""
    law = law_of(sampler)
    title = f"{opening} {law.title}" if opening else law.title[0].upper() + law.title[1:]
    sentences = [law.formula, "A vector lies along the last axis." * sampler.vector, *notes]
    items = []
    for param in sampler.params:
        item = f"- `{param.name}`: {law.explain(param.name, param)}"
        if defaults and param.fallback is not None:
            item += f" The default is {param.fallback:g}."
        items.append(item + " An array needs a last axis of 1." * sampler.per_vector)
    if sampler.table:
        items.append(f"- `{sampler.table}`: {law.explain(sampler.table)}")
    return list(filter(None, [f"{title}.", " ".join(filter(None, sentences)), "\n".join(items)]))


def on_engines(sampler: Sampler) -> str:
    """Which engines have it, unless they all do."""
    if len(sampler.engines) == 1:
        return f"Only {_ENGINES[sampler.engines[0]]} has it."
    lacking = [title for name, title in _ENGINES.items() if name not in sampler.engines]
    verb = "does" if len(lacking) == 1 else "do"
    return f"{' and '.join(lacking)} {verb} not have it." if lacking else ""
