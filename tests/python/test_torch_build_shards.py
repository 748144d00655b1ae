"""build under FSDP2. A stand-in process group lets one process be each rank in turn."""

import os
import subprocess
import sys
from contextlib import contextmanager

import guides
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt
import torch.distributed as dist
from torch import nn
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor import Shard, distribute_tensor, init_device_mesh
from torch.testing._internal.distributed.fake_pg import FakeStore

RNG = sd.default_rng(1)


@contextmanager
def as_rank(rank, ranks):
    dist.init_process_group("fake", rank=rank, world_size=ranks, store=FakeStore())
    try:
        yield init_device_mesh("cpu", (ranks,))
    finally:
        dist.destroy_process_group()


class Model(nn.Module):
    def __init__(self, width=6):
        super().__init__()
        self.embedding = nn.Embedding(2 * width + 1, width, padding_idx=7)
        self.layer = nn.Linear(width, 2 * width)
        nn.init.trunc_normal_(self.layer.weight, std=0.02)
        self.layer.weight.data[width:].mul_(0.5)
        self.mix = nn.Parameter(torch.randn(width, width) * torch.rand(width))
        self.turned = nn.Parameter(torch.randn(6, 7).T.contiguous())
        self.rotation = nn.Parameter(nn.init.orthogonal_(torch.empty(6, 6)))
        self.gain = nn.Parameter(torch.rand(1, 3))
        self.register_buffer("features", torch.randn(5))


def inside(mesh, width=6):
    return sdt.build(lambda: fully_shard(Model(width), mesh=mesh), RNG)


def on_the_meta_device(mesh, width=6):
    def make():
        with torch.device("meta"):
            return fully_shard(Model(width), mesh=mesh)

    return sdt.build(make, RNG)


def into(mesh, width=6, **options):
    with torch.device("meta"):
        model = Model(width)
    return sdt.build(lambda: Model(width), RNG, into=fully_shard(model, mesh=mesh, **options))


def by_columns(mesh):
    return into(mesh, shard_placement_fn=lambda x: Shard(x.ndim - 1))


@pytest.mark.parametrize("way", [inside, on_the_meta_device, into, by_columns])
def test_the_shards_are_the_whole_models(way):
    whole, models = sdt.build(Model, RNG), []
    for rank in range(3):
        with as_rank(rank, 3) as mesh:
            models.append(way(mesh))
        assert torch.equal(models[-1].features, whole.features)
    for name, expected in whole.named_parameters():
        shards = [model.get_parameter(name) for model in models]
        axis = shards[0].placements[0].dim
        assert torch.equal(torch.cat([x.to_local() for x in shards], axis), expected), name


def test_sending_values_before_they_have_names_is_refused():
    with as_rank(0, 2) as mesh:

        def make():
            return nn.ParameterList([distribute_tensor(torch.randn(4, 4), mesh, [Shard(0)])])

        with pytest.raises(NotImplementedError, match="into"):
            sdt.build(make, RNG)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_no_rank_holds_a_whole_parameter():
    """The model has 1.25 GiB, and the smallest of its large parameters 256 MiB."""
    same_path = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, __file__], capture_output=True, text=True, env=same_path)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) < 128 * 1024


def peak():
    """In KiB. ru_maxrss would start from the peak of the process that started this one."""
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))


if __name__ == "__main__":
    with as_rank(100, 256) as large_mesh:
        inside(large_mesh)
        start = peak()
        for each in (inside, on_the_meta_device, into):
            assert each(large_mesh, 2**13).layer.weight.to_local().all()
        print(peak() - start)


@pytest.mark.parametrize("rank", range(2))
@pytest.mark.parametrize("part", guides.run_by(__file__))
def test_the_guides_example(part, rank):
    with as_rank(rank, 2):
        guides.run(part)
