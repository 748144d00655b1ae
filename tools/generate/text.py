"""Laying out generated text."""

import textwrap

from .catalog import Sampler

NOTICE = "Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit."


def call(start: str, arguments: list[str], end: str, width: int = 100) -> str:
    """`start(arguments)end`, with the arguments wrapped under the first."""
    joined = ", ".join(argument.replace(" ", "\0") for argument in arguments)
    lines = textwrap.wrap(
        f"{joined}){end}".replace(f"){end}", ")" + end.replace(" ", "\0")),
        width,
        initial_indent=f"{start}(",
        subsequent_indent=" " * (len(start) + 1),
        break_long_words=False,
        break_on_hyphens=False,
    )
    return "\n".join(lines).replace("\0", " ") + "\n"


def c_comment(text: str, indent: str = "") -> str:
    lines = textwrap.wrap(text, 97, initial_indent=f"{indent}/* ", subsequent_indent=f"{indent} * ")
    return "\n".join(lines) + " */\n"


def describe(sampler: Sampler) -> str:
    """The summary, and each parameter's domain."""
    summary = sampler.summary
    domains = "".join(f" `{param.name}` is {param.domain}." for param in sampler.params)
    return f"Draws {summary}.{domains}"
