"""The README's chart: each charted row against its fastest peer."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from report import Result, figure

FASTER, SLOWER, INK = "#2f81c7", "#d9822b", "#333333"
SIZE = ", 4,096"  # of every charted row


def draw(results: list[Result], caption: str, path: Path) -> None:
    rows = [(r.name, min(r.comparisons, key=lambda c: c.ns)) for r in results if r.charted]
    ratios = [best.ratio for _, best in rows]
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "", "font.size": 9}):
        canvas = Figure(figsize=(8, 0.26 * len(rows) + 0.9), layout="constrained")
        axes = canvas.subplots()
        axes.barh(
            [name.removesuffix(SIZE) for name, _ in rows],
            [ratio - 1 for ratio in ratios],
            left=1,
            color=[FASTER if ratio >= 1 else SLOWER for ratio in ratios],
        )
        for y, (_, best) in enumerate(rows):
            text = f"{figure(best.ratio)}x {best.peer}"
            axes.text(max(1, best.ratio) * 1.04, y, text, verticalalignment="center")
        axes.set_xscale("log")
        axes.set_xlim(min(1, *ratios) / 1.05, max(1, *ratios) * 2.5)
        axes.set_ylim(len(rows) - 0.4, -0.6)
        axes.axvline(1, color=INK, linewidth=0.8)
        axes.xaxis.set_visible(False)
        axes.tick_params(left=False)
        axes.spines[:].set_visible(False)
        canvas.suptitle(
            f"samedraw's speed against the fastest peer (log scale)\n4,096 values, {caption}"
        )
        canvas.savefig(path, format="svg", metadata={"Date": None, "Creator": None})
