"""The repository's Markdown as the site's pages, and a page for each source file that it links to.

Pages keep their places in the repository, so a link needs no change. Sphinx takes a link to
`examples/a.py` for one to the page that is made from `examples/a.py.md`.
"""

import posixpath
import re
import subprocess
from pathlib import Path

from pygments.lexers import find_lexer_class_for_filename

LINK = re.compile(r"(?<=\]\()[^)#\s]+")
RENAMED = {"README.md": "index.md", "examples/page": "examples/page/index.md"}
NAVIGATION = Path(__file__).with_name("navigation.md")
IN_NAVIGATION = ("examples", "include/samedraw/cpp")  # pages/ has their titles
ONLY_BY_LINK = "---\norphan: true\nnosearch: true\n---\n\n"


def _files() -> list[str]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(command, encoding="utf-8").split("\0")
    return sorted(name for name in names if Path(name).is_file())


def _listing(name: str) -> str:
    lexer = find_lexer_class_for_filename(name)
    language = lexer.aliases[0] if lexer else "text"
    return (
        f"{ONLY_BY_LINK}# {name}\n\n"
        f"```{{literalinclude}} /../../{name}\n:language: {language}\n:force:\n```\n"
    )


def _folder(name: str, files: list[str]) -> str:
    links = (
        f"- [{posixpath.relpath(file, name)}](/{file})\n" for file in files if "/." not in file
    )
    return ("\n" if name in IN_NAVIGATION else f"{ONLY_BY_LINK}# {name}/\n\n") + "".join(links)


def _guide(name: str, linked: set[str]) -> str:
    """Adds the paths that it links to to `linked`."""

    def follow(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), link[0]))
        linked.add(target)
        return f"/{RENAMED[target]}" if target in RENAMED else link[0]

    return LINK.sub(follow, Path(name).read_text(encoding="utf-8"))


def pages() -> dict[str, bytes]:
    files, linked = _files(), set(IN_NAVIGATION)
    texts = {
        RENAMED.get(name, name): _guide(name, linked)
        for name in files
        if name.endswith(".md") and not name.startswith((".", "tools/site/"))
    }
    texts["index.md"] += "\n" + NAVIGATION.read_text(encoding="utf-8")
    for folder in linked - RENAMED.keys():
        if inside := [name for name in files if name.startswith(f"{folder}/")]:
            texts[f"{folder}.md"] = _folder(folder, inside)
            linked.update(inside)
    images = {}
    for name in linked.intersection(files):
        if name.endswith((".svg", ".png")):
            images[name] = Path(name).read_bytes()
        elif not name.endswith(".md"):
            texts[f"{name}.md"] = _listing(name)
    return {name: text.encode() for name, text in texts.items()} | images
