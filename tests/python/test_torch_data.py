"""samedraw.torch's Sampler and SeededDataset."""

import itertools
import pickle

import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
sdt = pytest.importorskip("samedraw.torch")
DataLoader = torch.utils.data.DataLoader

RNG = sd.default_rng(1)


def order(count, epoch=0):
    return RNG.derive("order", epoch).permuted_index(count).tolist()


def dealt(count, ranks, state=None, **options):
    samplers = [sdt.Sampler(count, RNG, rank=r, world_size=ranks, **options) for r in range(ranks)]
    for sampler in samplers if state else ():
        sampler.load_state_dict(state)
        sampler.set_epoch(state["epoch"])
    lengths, hands = [len(sampler) for sampler in samplers], list(map(list, samplers))
    assert lengths == list(map(len, hands))
    return [index for turn in zip(*hands, strict=True) for index in turn]


@pytest.mark.parametrize("count", [0, 1, 10, 9001])
@pytest.mark.parametrize("ranks", [1, 2, 3, 7])
def test_the_ranks_take_turns_at_one_order(count, ranks):
    whole = order(count) if count else []
    assert dealt(count, ranks) == (whole * ranks)[: -(-count // ranks) * ranks]
    assert dealt(count, ranks, drop_last=True) == whole[: count // ranks * ranks]


def test_a_huge_dataset_takes_no_memory():
    first = list(itertools.islice(sdt.Sampler(2**48, RNG), 3))
    assert first == RNG.derive("order", 0).permuted_index(2**48, 3).tolist()


@pytest.mark.parametrize("workers", [0, 2])
def test_a_state_counts_what_the_loader_delivered(workers):
    sampler = sdt.Sampler(range(102), RNG, rank=1, world_size=2)
    sampler.set_epoch(4)
    assert (
        len(list(itertools.islice(DataLoader(range(102), 3, False, sampler, None, workers), 2)))
        == 2
    )
    assert pickle.loads(pickle.dumps(sampler)).state_dict() == sampler.state_dict()
    assert dealt(102, 3, sampler.state_dict()) == order(102, 4)[12:]
    assert dealt(102, 1, sampler.state_dict(consumed=1)) == order(102, 4)[2:]


def test_only_the_resumed_pass_is_short():
    sampler = sdt.Sampler(10, sd.default_rng(2))
    sampler.load_state_dict(sdt.Sampler(10, RNG).state_dict(consumed=4))
    assert [list(sampler), list(sampler)] == [order(10)[4:], order(10)]


def test_batches_of_unknown_size_need_a_count():
    class Uneven(torch.utils.data.BatchSampler):
        pass

    sampler = sdt.Sampler(99, RNG)
    next(iter(DataLoader(range(99), batch_sampler=Uneven(sampler, 2, False), num_workers=1)))
    with pytest.raises(RuntimeError, match="consumed"):
        sampler.state_dict()


@pytest.mark.parametrize(
    ("cause", "make"),
    [
        ("rank", lambda: sdt.Sampler(5, RNG, rank=2, world_size=2)),
        ("rank", lambda: sdt.Sampler(5, RNG, world_size=2)),
        ("world_size", lambda: sdt.Sampler(5, RNG, world_size=0)),
        ("length", lambda: sdt.Sampler(-1, RNG)),
        ("rng", lambda: sdt.Sampler(5, 42)),
        ("6 items", lambda: sdt.Sampler(5, RNG).load_state_dict(sdt.Sampler(6, RNG).state_dict())),
        ("by index", lambda: sdt.SeededDataset(iter([]), RNG)),
    ],
)
def test_bad_arguments(cause, make):
    with pytest.raises((TypeError, ValueError), match=cause):
        make()


class Noise:
    def __len__(self):
        return 4

    def __getitem__(self, index):
        return [torch.rand((), dtype=torch.float64).item(), sd.random()]


@pytest.mark.parametrize("workers", [0, 2])
def test_an_item_depends_on_its_epoch_and_index(workers):
    dataset = sdt.SeededDataset(Noise(), RNG)
    loader = DataLoader(dataset, None, num_workers=workers, persistent_workers=workers > 0)
    for epoch in (0, 5):
        dataset.set_epoch(epoch)
        states = [RNG.derive("item", epoch, index) for index in range(4)]
        assert list(loader) == [[rng.random(), rng.random()] for rng in states]
    assert dataset[-1] == dataset[3]
