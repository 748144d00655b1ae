"""Results, and the Markdown that shows them."""

from dataclasses import dataclass

from harness import Row

HEADER = """\
| Job | samedraw, ns | Peer | Peer, ns | Ratio | Target | Met |
|---|--:|---|--:|--:|--:|---|"""

LEGEND = """\
Times are ns a value, unless the job says otherwise.
The ratio is the peer's time divided by ours."""


@dataclass(frozen=True)
class Comparison:
    peer: str
    ns: float
    ratio: float
    target: float | None
    met: str
    variant: str


@dataclass(frozen=True)
class Result:
    suite: str
    name: str
    ns: float
    limit_ns: float | None
    met: str
    comparisons: list[Comparison]
    charted: bool


def verdict(share_of_target: float | None) -> str:
    return "" if share_of_target is None else "yes" if share_of_target >= 1 else "no"


def judge(suite: str, row: Row, times: list[float], isa: str) -> Result:
    ours, *theirs = times
    fastest: dict[str, Comparison] = {}
    for peer, ns in zip(row.peers, theirs, strict=True):
        target = None if row.for_avx512 and isa != "avx512" else peer.target
        met = verdict(target and ns / ours / target)
        if peer.name not in fastest or ns < fastest[peer.name].ns:
            fastest[peer.name] = Comparison(peer.name, ns, ns / ours, target, met, peer.variant)
    met = verdict(row.limit_ns and row.limit_ns / ours)
    return Result(suite, row.name, ours, row.limit_ns, met, list(fastest.values()), row.charted)


def figure(x: float) -> str:
    return f"{x:,.0f}" if x >= 100 else f"{x:.1f}" if x >= 10 else f"{x:.2f}"


def label(comparison: Comparison) -> str:
    return ", ".join(filter(None, [comparison.peer, comparison.variant]))


def lines_of(result: Result) -> list[str]:
    tails = [
        [label(c), figure(c.ns), f"{figure(c.ratio)}x", f"{c.target:g}x" if c.target else "", c.met]
        for c in result.comparisons
    ]
    if result.limit_ns or not tails:
        tails.append(["", "", "", f"{result.limit_ns:g} ns" if result.limit_ns else "", result.met])
    heads = [[result.name, figure(result.ns)]] + [["", ""]] * (len(tails) - 1)
    return [f"| {' | '.join(head + tail)} |" for head, tail in zip(heads, tails, strict=True)]


def summary(results: list[Result]) -> str:
    verdicts = [r.met for r in results] + [c.met for r in results for c in r.comparisons]
    return f"Targets: {verdicts.count('yes')} met, {verdicts.count('no')} missed."
