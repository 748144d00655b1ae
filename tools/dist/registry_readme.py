"""Rewrites the pages that registries show, where a link to another file would lead nowhere.

Usage, from the root of a copy of the source: registry_readme.py PAGE...

If SAMEDRAW_FILES_URL gives the address under which this release's files can be browsed, links go
there. Otherwise a link becomes its text and the file's path, and an image is left out.
"""

import os
import posixpath
import re
import sys
from pathlib import Path

CODE_OR_LINK = re.compile(
    r"```.*?```|`[^`\n]*`|(?P<image>!?)\[(?P<text>[^][]*)\]\((?P<target>(?!\w+:|#)[^\s)]+)\)",
    re.DOTALL,
)
NOTE = "\nThe paths on this page are those of samedraw's source archive.\n"


def for_a_registry(markdown: str, folder: str, files_url: str) -> str:
    def rewrite(found: re.Match[str]) -> str:
        image, text, target = found.group("image", "text", "target")
        if target is None:
            return found[0]
        path = posixpath.normpath(posixpath.join(folder, target))
        if files_url:
            return f"{image}[{text}]({files_url.rstrip('/')}/{path}{'?raw=true' if image else ''})"
        path = path.partition("#")[0]
        if image:
            return ""
        return f"`{path}`" if path.endswith(text.strip("`")) else f"{text} (`{path}`)"

    rewritten = CODE_OR_LINK.sub(rewrite, markdown)
    return rewritten if files_url or rewritten == markdown else rewritten + NOTE


if __name__ == "__main__":
    address = os.environ.get("SAMEDRAW_FILES_URL", "")
    for page in map(Path, sys.argv[1:]):
        page.write_text(
            for_a_registry(page.read_text("utf-8"), page.parent.as_posix(), address), "utf-8"
        )
