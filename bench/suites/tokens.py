"""sample_logits against the same job in PyTorch, on one thread."""

import importlib.util
import itertools
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import samedraw as sd

from harness import Job, Peer, Row, repeated

TITLE = "Tokens, ns a row of logits"
FILTERS: dict[str, dict[str, Any]] = {
    "no filter": {},
    "top-k 50": {"top_k": 50},
    "top-p 0.9": {"top_p": 0.9},
}
ENGINES: dict[str, Callable[[int], Any]] = {
    "ARS": sd.default_rng,
    "ThreeFry": sd.State,
    "PCG32": sd.PCG32,
}


def in_torch(pick: Callable[[Any], Any], logits: Any, top_k: int = 0, top_p: float = 1) -> Any:
    """`pick` takes weights that need not sum to 1."""
    if top_k:
        kept, ids = logits.topk(top_k)
        return ids.gather(1, pick(kept.softmax(1)))
    if top_p < 1:
        odds, ids = logits.softmax(1).sort(descending=True)
        return ids.gather(1, pick(odds.masked_fill_(odds.cumsum(1) - odds >= top_p, 0)))
    return pick(logits.softmax(1))


def rows() -> Iterator[Row]:
    if not importlib.util.find_spec("torch"):
        return
    import torch

    def by_search(odds: Any) -> Any:
        totals = odds.cumsum_(1)
        return torch.searchsorted(totals, torch.rand(len(odds), 1) * totals[:, -1:])

    torch.set_num_threads(1)
    sd.set_threads(1)
    for vocabulary, batch in itertools.product((50_257, 151_936), (1, 64)):
        logits = sd.default_rng(42).normal(0, 3, out=torch.empty(batch, vocabulary))
        for name, settings in FILTERS.items():
            search, multinomial = (
                Job(repeated(partial(in_torch, pick, logits, **settings)), batch)
                for pick in (by_search, partial(torch.multinomial, num_samples=1))
            )
            for engine, seeded in ENGINES.items():
                rngs = list(map(seeded, range(batch)))
                ours = Job(
                    repeated(partial(sd.sample_logits, logits, **settings, rngs=rngs)), batch
                )
                peer = (
                    Peer("searchsorted", search, 10 if "top_p" in settings else 2)
                    if engine == "ARS"
                    else Peer("torch.multinomial", multinomial, 3)
                )
                yield Row(f"{engine}, {batch} x {vocabulary:,}, {name}", ours, [peer])
