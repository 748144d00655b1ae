"""samedraw.torch's Sampler and SeededDataset."""

import itertools
import pickle
import random
import traceback
from pathlib import Path

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt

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


def values(loader):
    return [value for batch in loader for value in batch[0].tolist()]


def refusal(loader):
    try:
        values(loader)
    except RuntimeError as error:
        traceback.clear_frames(error.__traceback__)  # workers left to the collector take 5 s to end
        message = str(error)
    del loader
    return message


def noise(epoch, index, *visit):
    return RNG.derive("item", epoch, index, *visit).random()


WORKERS = [{}, {"num_workers": 2}, {"num_workers": 2, "persistent_workers": True}]


@pytest.mark.parametrize("workers", WORKERS, ids=str)
def test_a_samplers_epoch_reaches_through_other_datasets(workers):
    dataset = sdt.SeededDataset(Noise(), RNG)
    part, _ = torch.utils.data.random_split(torch.utils.data.ConcatDataset([dataset]), [3, 1])
    sampler = sdt.Sampler(part, RNG)
    loader = DataLoader(part, 2, sampler=sampler, **workers)
    for epoch in (0, 1, 1):
        sampler.set_epoch(epoch)
        assert values(loader) == [noise(epoch, part.indices[i]) for i in order(3, epoch)]


@pytest.mark.parametrize("workers", WORKERS, ids=str)
@pytest.mark.parametrize("ours", [False, True])
def test_an_epoch_that_was_not_named_is_refused(workers, ours):
    dataset = sdt.SeededDataset(Noise(), RNG)
    sampler = sdt.Sampler(dataset, RNG) if ours else None
    loader = DataLoader(dataset, 1, not ours, sampler, **workers)
    next(iter(loader))
    for epoch in (0, 1, 1):
        (sampler or dataset).set_epoch(epoch)
        assert sorted(values(loader)) == sorted(noise(epoch, index) for index in range(4))
    assert f"{type(sampler or dataset).__name__}'s set_epoch" in refusal(loader)


def test_a_copy_of_a_dataset_still_shares_with_its_workers():
    dataset = pickle.loads(pickle.dumps(sdt.SeededDataset(Noise(), RNG)))
    loader = DataLoader(dataset, num_workers=1, persistent_workers=True)
    for epoch in (0, 1):
        dataset.set_epoch(epoch)
        assert values(loader) == [noise(epoch, index) for index in range(4)]


def test_what_repeats_nothing_random_is_not_refused():
    plain = sdt.SeededDataset(range(4), RNG)
    loader = DataLoader(plain, None, sampler=[1, 1])
    assert [*loader, *loader] == [1] * 4
    dataset = sdt.SeededDataset(Noise(), RNG)
    halves = torch.utils.data.random_split(dataset, [2, 2])
    assert len({value for half in halves for value in values(DataLoader(half))}) == 4
    loader = DataLoader(dataset, sampler=sdt.Sampler(dataset, RNG))
    next(iter(loader))
    assert len(values(loader)) == 4


@pytest.mark.parametrize("workers", WORKERS[:2], ids=str)
def test_an_item_that_comes_twice(workers):
    dataset = sdt.SeededDataset(Noise(), RNG)
    assert "item 3 comes twice" in refusal(DataLoader(dataset, sampler=[3, 0, 2, 3], **workers))
    sampler = sdt.Sampler(dataset, RNG, order=[3, 0, 3, 3])
    expected = [noise(0, 3), noise(0, 0), noise(0, 3, 1), noise(0, 3, 2)]
    assert values(DataLoader(dataset, sampler=sampler, **workers)) == expected


def test_a_dataset_that_is_reached_twice_behind_a_sampler_is_refused():
    doubled = torch.utils.data.ConcatDataset([sdt.SeededDataset(Noise(), RNG)] * 2)
    assert "comes twice" in refusal(DataLoader(doubled, sampler=sdt.Sampler(doubled, RNG)))


@pytest.mark.parametrize("workers", WORKERS[:2], ids=str)
@pytest.mark.parametrize("ours", [False, True])
def test_accelerate_may_fill_the_last_batch_from_the_first(workers, ours, monkeypatch):
    from accelerate.data_loader import prepare_data_loader

    def prepared(sampler):
        loader = DataLoader(dataset, 3, sampler=sampler, **workers)
        return prepare_data_loader(loader, num_processes=2, process_index=0)

    monkeypatch.setenv("WORLD_SIZE", "2")
    dataset = sdt.SeededDataset(torch.utils.data.ConcatDataset([Noise()] * 2), RNG)
    loader = prepared(sdt.Sampler(dataset, RNG) if ours else None)
    for epoch in (0, 1):
        items = order(8, epoch) if ours else range(8)
        assert values(loader) == [noise(epoch, items[i]) for i in (0, 1, 2, 6, 7, 0)]
    dataset.set_epoch(2)
    assert "item 1 comes twice" in refusal(prepared([1] * 18))


@pytest.mark.filterwarnings("ignore:.*pin_memory")
def test_trainer_evaluates_on_the_same_augmentation_each_time(tmp_path):
    from transformers import Trainer, TrainingArguments

    class Mean(torch.nn.Linear):
        def forward(self, labels):
            return {"loss": labels.mean()}

    trainer = Trainer(
        Mean(1, 1),
        TrainingArguments(tmp_path, use_cpu=True, disable_tqdm=True),
        data_collator=lambda items: {"labels": torch.tensor(items)[:, 0]},
        eval_dataset=sdt.SeededDataset(Noise(), RNG),
    )
    expected = pytest.approx(np.mean([noise(0, index) for index in range(4)]))
    assert [trainer.evaluate()["eval_loss"] for _ in range(3)] == [expected] * 3


def mixed(items):
    return torch.tensor([[torch.rand((), dtype=torch.float64), sd.random()]], dtype=torch.float64)


@pytest.mark.parametrize("workers", WORKERS, ids=str)
@pytest.mark.parametrize("items", [Noise(), range(4)], ids=["random", "plain"])
def test_a_collate_fn_draws_from_its_batchs_first_item(items, workers):
    dataset = sdt.SeededDataset(items, RNG)
    sampler = sdt.Sampler(dataset, RNG)
    loader = DataLoader(dataset, 2, sampler=sampler, collate_fn=mixed, **workers)
    for epoch in (0, 1):
        sampler.set_epoch(epoch)
        states = [RNG.derive("item", epoch, first, "collate") for first in order(4, epoch)[::2]]
        assert values(loader) == [rng.random() for rng in states for _ in range(2)]
    assert "Sampler's set_epoch" in refusal(loader)


def test_a_collate_fn_keeps_to_a_scope_that_is_open():
    loader = DataLoader(sdt.SeededDataset(Noise(), RNG), 4, collate_fn=mixed)
    with sdt.scope(sd.default_rng(2)):
        first = values(loader)[0]
    twin = sd.default_rng(2).advance(1)  # past the loader's seed for its workers
    assert first == twin.random()


def test_the_item_that_fills_the_last_turn_is_new():
    dataset = sdt.SeededDataset(Noise(), RNG)
    samplers = [sdt.Sampler(dataset, RNG, rank=rank, world_size=3) for rank in range(3)]
    assert len({x for each in samplers for x in values(DataLoader(dataset, sampler=each))}) == 6


def test_a_weighted_order_is_dealt_out_and_resumed():
    weighted = torch.utils.data.WeightedRandomSampler([1, 0, 3], 600)
    whole = dealt(3, 1, order=weighted)
    assert whole == RNG.derive("order", 0).choice(3, 600, p=[0.25, 0, 0.75]).tolist()
    state = sdt.Sampler(3, RNG, order=weighted).state_dict(consumed=100)
    assert dealt(3, 4, state, order=weighted) == whole[100:]
    with pytest.raises(ValueError, match="outside a dataset of 2"):
        dealt(2, 1, order=weighted)


class GlobalNoise(Noise):
    def __getitem__(self, index):
        return [random.random(), np.random.normal()]


@pytest.mark.parametrize("workers", [0, 2])
def test_pythons_and_numpys_generators_are_seeded_for_each_item(workers):
    def expected(index):
        words = RNG.derive("item", 0, index, "globals").integers(2**32, size=8).astype("<u4")
        python = random.Random(int.from_bytes(words[:4].tobytes(), "little"))
        return [python.random(), np.random.RandomState(words[4:]).normal()]

    before = random.getstate(), np.random.get_state()
    dataset = sdt.SeededDataset(GlobalNoise(), RNG, global_generators=True)
    assert list(DataLoader(dataset, None, num_workers=workers)) == list(map(expected, range(4)))
    np.testing.assert_equal((random.getstate(), np.random.get_state()), before)


def test_what_0_2_0_saved_goes_on():
    """That release saved these after two batches of four, and gave `rest` next."""
    saved = torch.load(Path(__file__).with_name("torch_made_by_0_2_0.pt"), weights_only=False)
    rest = [0, 17, 15, 14, 16, 12, 3, 5, 2, 1, 6, 9]
    assert dealt(20, 1, saved["state"]) == rest
    assert saved["sampler"].state_dict() == saved["state"]
    loader = DataLoader(saved["dataset"], 4, sampler=saved["sampler"])
    assert values(loader)[8:] == rest
