"""PyTorch's own operations, inside a scope and outside, on one thread."""

import importlib.util
import itertools
from collections.abc import Callable, Iterator
from functools import partial

import samedraw as sd

from harness import Job, Peer, Row, repeated

TITLE = "PyTorch"
COUNT = 2**20
SMALL_DRAWS = 100
BATCH, TOKENS = 1, 256


def rows() -> Iterator[Row]:
    if not importlib.util.find_spec("torch"):
        return
    import samedraw.torch as sdt
    import torch
    import transformers
    from torchvision.transforms import v2  # type: ignore[import-untyped]

    def in_scope(
        name: str,
        work: Callable[[], object],
        values: int,
        target: float | None,
        ids: range | None = None,
        ragged: bool = False,
    ) -> Row:
        def ours() -> None:
            with sdt.scope(rng, ids, ragged=ragged):
                work()

        return Row(
            name,
            Job(repeated(ours), values),
            [Peer("PyTorch", Job(repeated(work), values), target)],
        )

    torch.set_num_threads(1)
    sd.set_threads(1)
    rng, x = sd.default_rng(42), torch.ones(64, COUNT // 64)
    dropout = partial(torch.nn.functional.dropout, x, 0.1)
    yield in_scope("dropout, 2^20", dropout, COUNT, 3)
    yield in_scope("dropout, 2^20, with 64 ids", dropout, COUNT, 3, range(64))
    weights_of_heads = partial(torch.nn.functional.dropout, x.view(16, 4, 128, 128), 0.1)
    name = "dropout, 16 x 4 x 128 x 128, with ids, ragged"
    yield in_scope(name, weights_of_heads, COUNT, None, range(16), ragged=True)
    yield in_scope("randn, 2^20", partial(torch.randn, COUNT), COUNT, 3)
    yield in_scope("rand, 2^20", partial(torch.rand, COUNT), COUNT, None)

    def ones() -> None:
        for _ in range(SMALL_DRAWS):
            torch.rand(1)

    yield in_scope("rand(1)", ones, SMALL_DRAWS, 1 / 8)

    image = torch.from_numpy(rng.integers(256, size=(3, 32, 32), dtype="uint8"))
    flip, jitter = v2.RandomHorizontalFlip(), v2.ColorJitter(0.4, 0.4, 0.4)
    for name, steps in (
        ("resized crop, flip and jitter", [v2.RandomResizedCrop(32), flip, jitter]),
        ("crop and flip", [v2.RandomCrop(32, padding=4), flip]),
    ):
        augment = partial(v2.Compose(steps), image)
        yield in_scope(f"{name} of a 32-pixel image, a scope for each, ns", augment, 1, 1 / 1.7)

    nn, samples = torch.nn, torch.ones(32, 64)
    blocks = ((nn.Linear(64, 64), nn.ReLU(), nn.Dropout(0.1)) for _ in range(3))
    mlp = nn.Sequential(*itertools.chain(*blocks))

    def small_step() -> None:
        mlp(samples).sum().backward()

    name = "a step of an MLP of 3 x 64 units on 32 samples"
    yield in_scope(f"{name}, ns", small_step, 1, 1 / 1.7)
    yield in_scope(f"{name}, with ids, ns", small_step, 1, 1 / 1.7, range(32))

    layers = torch.nn.Sequential(torch.nn.Embedding(4096, 1024), torch.nn.Linear(1024, 4096))
    weights = sum(parameter.numel() for parameter in layers.parameters())
    theirs = Job(repeated(lambda: [layer.reset_parameters() for layer in layers]), weights)  # type: ignore[operator]
    ours = Job(repeated(partial(sdt.init_, layers, rng)), weights)
    yield Row("initialising an embedding and a linear layer", ours, [Peer("PyTorch", theirs, 3)])

    rounded = Job(repeated(partial(sdt.stochastic_round, x, torch.bfloat16, rng)), COUNT)
    nearest = Peer("rounding to nearest", Job(repeated(x.bfloat16), COUNT))
    yield Row("stochastic_round to bf16, 2^20", rounded, [nearest])

    model = transformers.AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2").train()
    words = torch.from_numpy(rng.integers(50_257, size=(BATCH, TOKENS)))

    def step() -> None:
        model(words, labels=words).loss.backward()
        model.zero_grad()

    name = f"a step of distilgpt2 on {BATCH} x {TOKENS} tokens, ns"
    yield in_scope(name, step, 1, 1, range(BATCH))
