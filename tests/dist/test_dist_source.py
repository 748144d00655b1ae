"""The source archive, which is also the package of C, C++ and Go."""

import shutil
import subprocess
from pathlib import Path

from trials import SOURCE, assert_readme_values, blocks, readme_draw, run, unpack

C = """#include <samedraw/samedraw.h>
#include <stdio.h>
int main(void) { double x[3]; DRAW printf("%.9f %.9f %.9f", x[0], x[1], x[2]); }
"""
CPP = """#include <cstdio>
#include <samedraw/samedraw.hpp>
int main() { for (double x : DRAW) std::printf("%.9f ", x); }
"""
GO = """package main
import ("fmt"; "samedraw")
func main() { x := make([]float64, 3); DRAW; fmt.Println(x) }
"""


def test_c_cpp_and_the_command():
    source = unpack(SOURCE)
    run("make", cwd=source)
    run("cmake", "--install", source / "build/release", "--prefix", "installed")
    shutil.rmtree(source)
    (library,) = Path("installed").rglob("libsamedraw.a")
    for language, program, compiler in ("C", C, ["cc", "-xc"]), ("C++", CPP, ["c++", "-xc++"]):
        linking = ["-xnone", library, "-lm", "-pthread"]
        text = program.replace("DRAW", readme_draw(language))
        run(*compiler, "-Iinstalled/include", "-", *linking, input=text)
        assert_readme_values(run("./a.out"))
    assert_readme_values(run(*f"installed/bin/{readme_draw('Shell')}".split()))


def test_go(monkeypatch):
    source = unpack(SOURCE)
    Path("example").mkdir()
    monkeypatch.chdir("example")
    run("go", "mod", "init", "example")
    run("go", "mod", "edit", "-require", "samedraw@v0.0.0", "-replace", f"samedraw={source}")
    Path("main.go").write_text(GO.replace("DRAW", readme_draw("Go")))
    assert_readme_values(run("go", "run", "."))

    run("go", "mod", "vendor")
    shutil.rmtree(source)
    Path("main.go").write_text(blocks("docs/go.md", "go")[0])
    assert run("go", "run", ".") == blocks("docs/go.md", "text")[0]

    for name in "include/samedraw/base.h", "src/lanes/strict.h", "internal/bridge.h":
        header = Path("vendor/samedraw", name)
        unchanged = header.read_text()
        header.write_text(unchanged + "#error changed\n")
        built = subprocess.run(["go", "build", "."], capture_output=True, text=True)
        assert "#error changed" in built.stderr, f"Go's cache did not see the change to {name}"
        header.write_text(unchanged)
