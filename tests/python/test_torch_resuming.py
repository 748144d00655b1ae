"""A resume skips and repeats nothing, behind the loaders of accelerate and torchdata."""

import copy
import itertools
from types import SimpleNamespace

import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt
from accelerate import Accelerator, skip_first_batches
from accelerate.data_loader import prepare_data_loader
from torch.utils.data import DataLoader
from torchdata.stateful_dataloader import StatefulDataLoader

RNG = sd.default_rng(1)
ITEMS, BATCH, EPOCHS = 14, 4, 3
ORDERS = [RNG.derive("order", epoch).permuted_index(ITEMS).tolist() for epoch in range(EPOCHS)]
BATCHES = [order[at : at + BATCH] for order in ORDERS for at in range(0, ITEMS, BATCH)]

LOADERS = {
    "accelerate": lambda *a, **k: Accelerator(cpu=True).prepare(DataLoader(*a, **k)),
    "dispatching": lambda *a, **k: prepare_data_loader(
        DataLoader(*a, **k), torch.device("cpu"), put_on_device=True, dispatch_batches=True
    ),
    "torchdata": StatefulDataLoader,
    "both": lambda *a, **k: prepare_data_loader(DataLoader(*a, **k), use_stateful_dataloader=True),
}


def start(kind, workers=0):
    sampler = sdt.Sampler(ITEMS, RNG)
    return sampler, LOADERS[kind](range(ITEMS), BATCH, sampler=sampler, num_workers=workers)


def train(sampler, loader, saved, first_epoch=0, named=True):
    """The batches; and after each batch and each epoch, how many came before and what was saved."""
    batches, saves = [], []
    for epoch in range(first_epoch, EPOCHS):
        if named:
            sampler.set_epoch(epoch)
        for batch in loader:
            batches.append(batch.tolist())
            saves.append((len(batches), epoch, copy.deepcopy(saved.state_dict())))
        saves.append((len(batches), epoch, copy.deepcopy(saved.state_dict())))
    return batches, saves


@pytest.mark.parametrize("workers", [0, 1])
@pytest.mark.parametrize("kind", LOADERS)
def test_the_samplers_state_is_that_of_the_loop(kind, workers):
    sampler, loader = start(kind, workers)
    batches, saves = train(sampler, loader, sampler)
    assert batches == BATCHES
    places = [(epoch, position) for epoch in range(EPOCHS) for position in (4, 8, 12, 14, 14)]
    assert [(state["epoch"], state["position"]) for *_, state in saves] == places


@pytest.mark.parametrize(
    ("kind", "named"),
    [("accelerate", True), ("accelerate", False), ("torchdata", True)],
)
def test_resuming_from_the_sampler(kind, named):
    sampler, loader = start(kind)
    for done, epoch, state in train(sampler, loader, sampler, named=named)[1]:
        sampler, loader = start(kind)
        sampler.load_state_dict(state)
        assert train(sampler, loader, sampler, epoch, named)[0] == BATCHES[done:]


@pytest.mark.parametrize("workers", [0, 1])
def test_resuming_from_torchdatas_loader(workers):
    sampler, loader = start("torchdata", workers)
    saves = train(sampler, loader, loader)[1]
    # After an epoch's last batch, a program may go on with that epoch or with the next.
    for at, later in ((6, 0), (8, 0), (8, 1), (9, 0), (9, 1)):
        done, epoch, state = saves[at]
        sampler, loader = start("torchdata", workers)
        loader.load_state_dict(state)
        batches, again = train(sampler, loader, sampler, epoch + later)
        assert batches == BATCHES[done:], (at, later)
        if at == 6:
            assert again[0][2]["position"] == 12


@pytest.mark.parametrize("workers", [0, 1])
def test_resuming_from_both_states_under_accelerate(workers):
    """Its loader's state is only a count of batches."""
    sampler, loader = start("both", workers)
    both = SimpleNamespace(state_dict=lambda: (sampler.state_dict(), loader.state_dict()))
    saves = train(sampler, loader, both)[1]
    for done, epoch, (ours, theirs) in (saves[6], saves[8]):
        sampler, loader = start("both", workers)
        sampler.load_state_dict(ours)
        loader.load_state_dict(theirs)
        assert train(sampler, loader, sampler, epoch)[0] == BATCHES[done:]


def test_a_state_that_comes_too_late_is_refused():
    sampler, loader = start("torchdata", 1)
    loader.state_dict()
    sampler.load_state_dict(sdt.Sampler(ITEMS, RNG).state_dict(consumed=4))
    with pytest.raises(RuntimeError, match="had begun to read"):
        list(loader)


class Noise:
    def __len__(self):
        return 6

    def __getitem__(self, index):
        return sd.random()


def test_accelerate_goes_on_from_a_datasets_epoch():
    dataset = sdt.SeededDataset(Noise(), RNG)
    loader = LOADERS["accelerate"](dataset, 2, shuffle=True)
    dataset.set_epoch(5)
    for epoch in (5, 6):
        expected = {RNG.derive("item", epoch, index).random() for index in range(6)}
        assert set(torch.cat(list(loader)).tolist()) == expected
    next(iter(loader))  # accelerate does not count a pass that was left
    with pytest.raises(RuntimeError, match="set_epoch"):
        list(loader)


def test_skipped_batches_count():
    sampler, loader = start("accelerate")
    sampler.set_epoch(1)
    assert next(iter(skip_first_batches(loader, 2))).tolist() == ORDERS[1][8:12]
    assert sampler.state_dict()["position"] == 12


@pytest.mark.parametrize(("split", "position"), [(False, 16), (True, 8)])
def test_accelerate_on_two_processes(split, position):
    def first_two(**ranks):
        sampler = sdt.Sampler(99, RNG, **ranks)
        loader = DataLoader(range(99), BATCH, sampler=sampler)
        loader = prepare_data_loader(loader, None, 2, 1, split_batches=split)
        assert len(list(itertools.islice(loader, 2))) == 2
        return sampler.state_dict()

    assert first_two()["position"] == position
    with pytest.raises(ValueError, match="world_size=1"):
        first_two(rank=1, world_size=2)
