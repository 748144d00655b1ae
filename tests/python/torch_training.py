"""A small transformer's training, with a record of all its randomness. As a program, it is one of
two ranks: torch_training.py RANK FOLDER."""

import sys
from pathlib import Path

import samedraw as sd
import samedraw.torch as sdt
import torch
import torch.distributed as dist
from torch import nn
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor import DTensor, Partial, Shard, distribute_tensor, init_device_mesh
from torch.distributed.tensor.debug import CommDebugMode
from torch.nn import functional as F
from torch.utils.checkpoint import checkpoint
from torch.utils.data import DataLoader

WORDS, LENGTH, WIDTH, ITEMS, BATCH, EPOCHS = 11, 5, 8, 12, 4, 2
RNG = sd.default_rng(42)


class Sentences:
    def __len__(self):
        return ITEMS

    def __getitem__(self, index):
        words = (torch.arange(LENGTH) + index) % WORDS
        return torch.where(torch.rand(LENGTH) < 0.3, torch.randint_like(words, WORDS), words)


class Block(nn.Module):
    """Also gives the masks of both its dropouts."""

    def __init__(self):
        super().__init__()
        self.projection = nn.Linear(WIDTH, 3 * WIDTH)
        self.dropout = nn.Dropout(0.25)

    def forward(self, x):
        q, k, v = self.projection(x)[:, None].chunk(3, -1)
        showing = torch.eye(LENGTH, dtype=x.dtype).expand(len(x), 1, -1, -1)
        mixed = F.scaled_dot_product_attention(q, k, torch.cat([v, showing], -1), dropout_p=0.25)
        y = self.dropout(mixed[:, 0, :, :WIDTH] + x)
        return y, torch.cat([mixed[:, 0, :, WIDTH:], y], -1) != 0


class Transformer(nn.Module):
    def __init__(self, reentrant=None):
        super().__init__()
        self.embedding = nn.Embedding(WORDS, WIDTH, padding_idx=7)
        self.stock = nn.TransformerEncoderLayer(WIDTH, 2, 16, 0.25, batch_first=True)
        self.block = Block()
        self.head = nn.Linear(WIDTH, WORDS)
        self.head.weight = self.embedding.weight
        self.reentrant = reentrant

    def layers(self, x):
        return self.block(self.stock(x))

    def forward(self, words):
        x = self.embedding(words)
        if self.reentrant is None:
            x, masks = self.layers(x)
        else:
            x, masks = checkpoint(self.layers, x, use_reentrant=self.reentrant)
        return F.cross_entropy(self.head(x).mT, words.roll(-1, 1)), masks


def weights_of(model):
    return {
        name: (x.full_tensor() if isinstance(x, DTensor) else x).clone()
        for name, x in model.state_dict().items()
    }


def train(*, workers=0, reentrant=None, compiled=False, saved=None):
    """`samples` has each step's (id, words, masks), and `saves` what would resume after it."""
    ranks = dist.get_world_size() if dist.is_initialized() else 1
    with torch.device("meta"):
        model = Transformer(reentrant).double()
    if ranks > 1:
        fully_shard(model.block)
        fully_shard(model)
    with CommDebugMode() as messages:
        sdt.init_(model, RNG)
    assert messages.get_total_counts() == 0
    record = {"initial": weights_of(model), "samples": [], "saves": []}

    dataset = sdt.SeededDataset(Sentences(), RNG, with_ids=True)
    sampler = sdt.Sampler(dataset, RNG)
    loader = DataLoader(
        dataset,
        BATCH // ranks,
        sampler=sampler,
        num_workers=workers,
        persistent_workers=workers > 0,
    )
    rng = RNG.derive("dropout")
    if saved:
        model.load_state_dict(saved["model"])
        sampler.load_state_dict(saved["sampler"])
        rng = saved["rng"]
    optimizer = torch.optim.SGD(model.parameters(), 0.1)
    forward = torch.compile(model, fullgraph=True, backend="aot_eager") if compiled else model
    for epoch in range(sampler.epoch, EPOCHS):
        sampler.set_epoch(epoch)
        for ids, words in loader:
            with sdt.scope(rng, ids):
                loss, masks = forward(words)
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            samples = zip(ids.tolist(), words.tolist(), masks.tolist(), strict=True)
            record["samples"].append(list(samples))
            record["saves"].append(
                {"model": weights_of(model), "sampler": sampler.state_dict(), "rng": rng.copy()}
            )
    return record


def check_shards(mesh):
    """Each way of drawing gives a DTensor the values of the whole, even with an empty shard."""

    def draws(x):
        with sdt.scope(RNG.copy(), range(len(x))):
            by_id = F.dropout(x, 0.5), sdt.stochastic_round(x, torch.float16)
        for layout in ({"ids": [3]}, {"ids": [3], "batch_dim": 1}, {"ids": [3], "ragged": True}):
            with sdt.scope(RNG.copy(), **layout):
                by_id += (F.dropout(x, 0.5), sdt.stochastic_round(x, torch.float16))
        with sdt.scope(RNG.copy(), ragged=True):
            by_id += (torch.randn_like(x),)
        with sdt.scope(RNG.copy()):
            in_scope = torch.randn_like(x), nn.init.trunc_normal_(x.clone())
        filled = sdt.fill_(x.clone(), RNG.copy().lazy.gamma(2, size=x.shape))
        return *by_id, *in_scope, filled, sdt.stochastic_round(x, torch.bfloat16, RNG.copy())

    for shape, axis in (((5, 67), 0), ((5, 67), 1), ((1, 3), 0)):
        whole = RNG.copy().normal(out=torch.empty(shape))
        sharded = distribute_tensor(whole, mesh, [Shard(axis)])
        for got, expected in zip(draws(sharded), draws(whole), strict=True):
            assert torch.equal(got.full_tensor(), expected)
    try:
        sdt.fill_(DTensor.from_local(whole, mesh, [Partial()]), RNG.copy().lazy.random((1, 3)))
    except ValueError:
        return
    raise AssertionError("a partial sum was filled")


if __name__ == "__main__":
    rank, folder = int(sys.argv[1]), Path(sys.argv[2])
    dist.init_process_group("gloo", (folder / "store").as_uri(), rank=rank, world_size=2)
    check_shards(init_device_mesh("cpu", (2,)))
    torch.save([train(), train(workers=2, reentrant=False)], folder / f"{rank}.pt")
    dist.destroy_process_group()
