"""Laying out generated text."""

import re
import textwrap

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


def wrap(text: str, width: int, first: str = "", rest: str = "") -> list[str]:
    """No line ends inside a formula, or starts with a sign that Markdown takes for a block."""
    text = re.sub(r"`[^`]*`", lambda formula: formula[0].replace(" ", "\0"), text)
    text = re.sub(r" (?=[-+*>])", "\0", text)
    lines = textwrap.wrap(
        text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )
    return [line.replace("\0", " ") for line in lines]


def comment(paragraphs: list[str], mark: str, width: int = 100, list_indent: str = "") -> str:
    """Each line starts with `mark`. A paragraph is prose, or a list with an item on each line."""
    lines = []
    for paragraph in paragraphs:
        for item in paragraph.splitlines():
            first, hanging = (f"{mark} {list_indent}", "  ") if item[0] == "-" else (f"{mark} ", "")
            lines += wrap(item, width, first, first + hanging)
        lines.append(mark)
    return "".join(f"{line}\n" for line in lines[:-1])


def c_comment(*paragraphs: str, indent: str = "") -> str:
    text = comment(list(paragraphs), f"{indent} *", 97).replace(" *", "/*", 1)
    return f"{text.rstrip()} */\n"
