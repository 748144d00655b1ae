"""PyTorch's own shuffling, workers and replicas, inside a scope."""

import importlib
import threading

import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt
from torch.utils import data

ITEMS = range(40)
WEIGHTS = [1.0] * 40

ORDERS = {
    "shuffle": lambda: torch.cat(list(data.DataLoader(ITEMS, 8, shuffle=True))).tolist(),
    "random_split": lambda: list(data.random_split(ITEMS, [30, 10])[0]),
    "with replacement": lambda: list(data.RandomSampler(ITEMS, replacement=True)),
    "weighted": lambda: list(data.WeightedRandomSampler(WEIGHTS, 23)),
    "subset": lambda: list(data.SubsetRandomSampler(ITEMS)),
    "collate_fn": lambda: list(data.DataLoader(ITEMS, 8, collate_fn=lambda _: torch.rand(()))),
}


@pytest.mark.parametrize("ids", [None, [1, 2]])
@pytest.mark.parametrize("order", ORDERS.values(), ids=ORDERS)
def test_the_scopes_state_decides_the_order(order, ids):
    def two_epochs(seed):
        with sdt.scope(sd.default_rng(seed), ids):
            return order(), order()

    before = torch.get_rng_state()
    first, second = two_epochs(1)
    assert first != second
    assert two_epochs(1) == (first, second) != two_epochs(2)
    assert torch.equal(torch.get_rng_state(), before)


def test_an_order_with_its_own_generator_is_the_same_in_a_scope():
    def orders():
        generator = torch.Generator().manual_seed(42)
        split = data.random_split(ITEMS, [30, 10], generator)
        sampler = data.WeightedRandomSampler(WEIGHTS, 9, generator=generator)
        loader = data.DataLoader(ITEMS, None, sampler=sampler, generator=generator)
        return list(split[0]), list(loader), list(data.DistributedSampler(ITEMS, 2, 0))

    with sdt.scope(sd.default_rng(1)):
        got = orders()
    assert got == orders()


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore:This DataLoader will create")
@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_a_collate_fn_that_draws_in_a_worker_is_refused(start):
    loader = data.DataLoader(
        [2], num_workers=1, collate_fn=torch.rand, multiprocessing_context=start
    )
    with sdt.scope(sd.default_rng(1)), pytest.raises(RuntimeError, match="collate_fn draws"):
        list(loader)
    assert loader.worker_init_fn is None


def test_a_replica_that_draws_on_its_own_thread_is_refused():
    """PyTorch's parallel_apply needs an accelerator, so this one only has its threads."""
    errors = []

    def parallel_apply(modules, inputs):
        def work(module, x):
            try:
                module(x)
            except RuntimeError as error:
                errors.append(str(error))

        for pair in zip(modules, inputs, strict=True):
            (thread := threading.Thread(target=work, args=pair)).start()
            thread.join()

    guarding = importlib.import_module("samedraw.torch._guards")._guarding_replicas
    guarded, replicas = guarding(parallel_apply), [torch.nn.Dropout(), torch.nn.ReLU()]
    used = importlib.import_module("torch.nn.parallel.data_parallel").parallel_apply
    assert used.__code__ is guarded.__code__

    guarded(replicas, torch.ones(2, 4))
    assert not errors
    with sdt.scope(sd.default_rng(1)):
        guarded(replicas, torch.ones(2, 4))
    assert len(errors) == 1
    assert "DistributedDataParallel" in errors[0]
