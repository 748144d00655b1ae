"""The C reference: a page for each public header, in its own order, from its own comments.

A file's first comment describes it, and one between rules of dashes starts a section. A comment
above declarations describes all of them, down to the next blank line. One at the end of a line
describes that line. In a struct, one that says that the rest is the library's hides the rest.
"""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from pathlib import Path

import tree_sitter_c
from tree_sitter import Language, Node, Parser

HEADERS = [*Path("include/samedraw").glob("*.h"), *Path("cuda/include/samedraw").glob("*.h")]
PARSER = Parser(Language(tree_sitter_c.language()))
GUARD = re.compile(r"^#ifndef (\w+_H)\n#define \1\n(.*)^#endif\n", re.M | re.S)
FOR_COMPILERS = re.compile(
    r"^#ifdef __cplusplus\n.*\n#endif\n|^#if .*\n__attribute__.*\n#endif\n"
    r"|^// .*\n|\bSDRAW_(API|INLINE\w*) ",
    re.M,
)
GENERATED = re.compile(r"Generated\s+from\s.*?Do\s+not\s+edit\.", re.S)
PRIVATE = re.compile(r"/\* (The rest|All of it) is the library's\.")
MARKUP = re.compile(
    r"`(?P<code>[^`]+)`|\b(?P<guide>docs/[\w-]+)\.md\b|\b(?P<header>\w+)\.h\b"
    r"|\b(?P<name>(?:sdraw|SDRAW)_\w+)|[*|\\]|_\b"
)


@dataclass
class Entry:
    directive: str
    signature: str
    remark: str = ""
    members: list[Node] = field(default_factory=list)


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _marked_up(found: re.Match[str]) -> str:
    if guide := found["guide"]:
        return rf"\ :doc:`{found[0]} </{guide}>`\ "
    if any(header.stem == found["header"] for header in HEADERS):
        return rf"\ :doc:`{found[0]} <{found['header']}>`\ "
    if name := found["name"]:
        return rf"\ :c:data:`{name}`\ "  # this role finds any kind of name
    if code := found["code"] or (found["header"] and found[0]):
        return rf"\ ``{code}``\ "
    return "\\" + found[0]


def _prose(comment: Node) -> str:
    """As reStructuredText. An indented paragraph is code."""
    text = re.sub(r"^ *\*( |$)", "", _text(comment)[2:-2].strip(), flags=re.M)
    return "".join(
        f".. code-block:: {'c' if ');' in part else 'text'}\n\n{part}\n\n"
        if part.startswith("    ")
        else MARKUP.sub(_marked_up, part).replace("\\ \n", "\n").removesuffix("\\ ") + "\n\n"
        for part in GENERATED.sub("", text).split("\n\n")
    )


def _entry(node: Node) -> Entry | None:
    """What depends on the compiler, between #if and #endif, has none."""
    part = node.child_by_field_name
    line = " ".join(_text(node).removesuffix(_text(part("body"))).rstrip("; ").split())
    kind = part("type") or node
    if body := kind.child_by_field_name("body"):
        name = part("declarator") or part("name")
        public = takewhile(lambda each: not PRIVATE.match(_text(each)), body.named_children)
        return Entry(_text(kind.child(0)), _text(name), "", list(public))
    match node.type:
        case "declaration" | "function_definition":
            return Entry("function", line)
        case "field_declaration":
            names = ", ".join(map(_text, node.children_by_field_name("declarator")))
            return Entry(
                "member", line.replace(names, names.replace(", ", f"\n{_text(part('type'))} "))
            )
        case "enumerator":
            return Entry("enumerator", line)
        case "preproc_def":
            value = _text(part("value")).strip("\\ \n")
            return Entry("macro", _text(part("name")), f"Its value is ``{value}``.\n\n")
        case "preproc_function_def":
            return Entry("macro", _text(part("name")) + _text(part("parameters")))
        case "type_definition":
            return Entry("type", re.sub(r"^typedef (struct (\w+) (?=\2$))?", "", line))
    return None


def _groups(nodes: list[Node]) -> Iterator[tuple[str, list[Entry]]]:
    """Each run of declarations, with the comment above it."""
    comment, entries, last_row = "", list[Entry](), -1
    for node in nodes:
        if node.type == "comment" and entries and node.start_point.row == last_row:
            entries[-1].remark += _prose(node)
            continue
        if node.type == "comment" or node.start_point.row > last_row + 1:
            yield comment, entries
            comment, entries = "", []
        if node.type == "comment":
            comment = _prose(node)
        elif entry := _entry(node):
            entries.append(entry)
        else:
            comment = ""
        last_row = node.start_point.row + _text(node).rstrip().count("\n")
    yield comment, entries


def _directive(entries: list[Entry], description: str) -> str:
    signatures = "\n".join(entry.signature for entry in entries)
    if entries[0].directive in ("member", "enumerator"):
        signatures += "\n:no-contents-entry:"
    body = f"{signatures}\n\n{description}{entries[0].remark}{_declarations(entries[0].members)}"
    return f".. c:{entries[0].directive}:: {textwrap.indent(body, '   ').lstrip()}"


def _declarations(nodes: list[Node]) -> str:
    text = ""
    for comment, entries in _groups(nodes):
        if section := re.fullmatch(r"-{4} (.+?)(?:\. (.+))? -{4}\s*", comment, re.S):
            text += f"{section[1]}\n{'-' * len(section[1])}\n\n{section[2] or ''}\n\n"
            comment = ""
        alike = groupby(entries, lambda entry: (entry.directive, entry.remark, entry.members))
        runs = [list(run) for _, run in alike]
        if len(runs) == 1:
            text += _directive(runs[0], comment)
        else:
            text += comment + "".join(_directive(run, "") for run in runs)
    return text


def _page(header: Path) -> str:
    source = GUARD.sub(r"\n\2", FOR_COMPILERS.sub("", header.read_text(encoding="utf-8")))
    first, *rest = PARSER.parse(source.encode()).root_node.named_children
    return f"{header.name}\n{'=' * len(header.name)}\n\n{_prose(first)}{_declarations(rest)}"


def pages() -> dict[str, bytes]:
    return {f"reference/c/{header.stem}.rst": _page(header).encode() for header in HEADERS}
