"""Draws as Dask arrays."""

import os
import signal
import subprocess
import sys

import dask.array as da
import distributed
import numpy as np
import pytest
import samedraw as sd
from sampler_calls import same

MAKE_DRAW = "sd.State(42).lazy.normal(np.arange(10.0), size=(6, 10))"


@pytest.mark.parametrize("chunks", [(1, 10), (6, 1), (4, 3), ((1, 5), (7, 2, 1)), "auto"])
def test_any_chunks_make_the_same_array(chunks):
    array = da.from_array(eval(MAKE_DRAW), chunks=chunks)
    expected = sd.State(42).normal(np.arange(10.0), size=(6, 10))
    assert same(array.compute(), expected)
    assert same(array[::-2, [7, 0]].compute(), expected[::-2, [7, 0]])


def test_the_token_is_the_same_in_another_process():
    code = f"import numpy as np, samedraw as sd, dask.base; print(dask.base.tokenize({MAKE_DRAW}))"
    other = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert other.stdout.strip() == da.core.tokenize(eval(MAKE_DRAW))


def test_the_name_tells_draws_apart():
    changes = [("", ""), ("42", "43"), ("normal", "laplace"), ("(6", "(7"), ("10.0", "1, 11.0")]
    changes += [("size", "dtype='f4', size"), ("size", "method='inversion', size")]
    names = {da.from_array(eval(MAKE_DRAW.replace(*change))).name for change in changes}
    assert len(names) == len(changes)
    assert da.from_array(eval(MAKE_DRAW)).name in names


def test_a_cluster_that_loses_a_worker_part_way_gives_the_same_array(tmp_path):
    draw = sd.State(42).lazy.gamma(0.5, size=(600, 500))
    died = tmp_path / "died"

    def die_once(block, block_id=None):
        if block_id == (3, 2) and not died.exists():
            died.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return block

    array = da.from_array(draw, chunks=(100, 130)).map_blocks(die_once, meta=draw[:0, :0])
    with (
        distributed.LocalCluster(
            n_workers=3, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        result = client.compute(array).result(timeout=300)
    assert died.exists()
    assert same(result, sd.State(42).gamma(0.5, size=(600, 500)))
