"""Each line that the example page shows gives the values that it shows, when it is run."""

import functools
import json
import shutil

import pytest
from languages import BUILD, ROOT, command_of, is_installed, lacks, run

# By the page's name: the file's ending, what a line stands in, and what all of those stand in.
PROGRAMS = {
    "JavaScript": (
        "mjs",
        "{ LINE; console.log(x.join(' ')); }",
        f'import {{ Rng, defaultRng, pcg32, threefry }} from "{ROOT}/js/dist/samedraw.js";\nALL',
    ),
    "Python": ("py", "LINE\nprint(*(x + 0).tolist())", "import samedraw as sd\nALL"),
    "R": (
        "R",
        'LINE\ncat(if (is.character(x)) x else sprintf("%.17g", x), "\\n")',
        "library(samedraw)\nALL",
    ),
    "C": (
        "c",
        '{ LINE for (int i = 0; i < 5; i++) printf("%.21Lg ", (long double)x[i]); }',
        "#include <samedraw/samedraw.h>\n#include <math.h>\n#include <stdio.h>\n"
        "int main(void) { ALL }",
    ),
    "C++": (
        "cpp",
        '{ LINE for (int i = 0; i < 5; i++) std::printf("%.21Lg ", (long double)x[i]); }',
        "#include <samedraw/samedraw.hpp>\n#include <cmath>\n#include <cstdio>\nint main() { ALL }",
    ),
    "Rust": (
        "rs",
        '{ LINE for value in x { println!("{value:?}"); } }',
        "use samedraw::*;\nfn main() -> Result<()> { ALL Ok(()) }",
    ),
    "Go": (
        "go",
        "{\nLINE\nif err != nil { panic(err) }\nfor _, value := range x { fmt.Println(value) }\n}",
        'package main\nimport ("fmt"; "math"; "samedraw")\nfunc main() {\nALL\n}',
    ),
    "Shell": ("sh", "LINE", f"set -e\nPATH={ROOT}/build/dev:$PATH\nALL"),
}


@functools.cache
def shown_by_the_page():
    if not (is_installed("mjs") and shutil.which("chromium")):
        lacks("the JavaScript package and Chromium")
    return json.loads(" ".join(run("node", "js/tests/page_lines.js")))


def number_of(text):
    if text in ("true", "false"):
        return text == "true"
    return int(text) if text.lstrip("-").isdigit() else float(text)


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_lines_print_the_values(name):
    shown = shown_by_the_page()
    assert len(shown) > 80 and [each for each in shown if each["error"]] == []
    ending, step, whole = PROGRAMS[name]
    steps = "\n".join(step.replace("LINE", each["lines"][name]) for each in shown)
    BUILD.mkdir(parents=True, exist_ok=True)
    (BUILD / f"page.{ending}").write_text(whole.replace("ALL", steps))
    printed = list(map(number_of, run(*command_of("build/relay/page", ending))))
    assert len(printed) == 5 * len(shown)
    for k, each in enumerate(shown):
        assert printed[5 * k : 5 * k + 5] == list(map(number_of, each["values"])), each["lines"][
            name
        ]
