"""Initialises a weight matrix in shards. However it is cut, the model is the same.

Each process fills only its own shard, in place. `out` could as well be a PyTorch tensor.
"""

import hashlib
import math
import multiprocessing
import tempfile
from pathlib import Path

import numpy as np
import samedraw as sd

ROWS, COLUMNS = 2048, 1024


def weights(seed: int, layer: int) -> sd.Draw:
    """Addressed by name, so that adding a layer changes no other."""
    rng = sd.State(seed, dtype="float32").derive("layer", layer, "weight")
    return rng.lazy.normal(0.0, math.sqrt(2 / COLUMNS), size=(ROWS, COLUMNS), method="inversion")


def fill_shard(checkpoint: Path, shard: tuple[slice, slice]) -> None:
    matrix = np.load(checkpoint, mmap_mode="r+")
    weights(seed=42, layer=3).read(shard, out=matrix[shard])
    matrix.flush()


def cut(size: int, parts: int) -> list[slice]:
    return [slice(size * k // parts, size * (k + 1) // parts) for k in range(parts)]


def main() -> None:
    digests = set()
    with tempfile.TemporaryDirectory() as folder, multiprocessing.Pool(2) as pool:
        for down, across in ((1, 1), (4, 1), (1, 4), (3, 5)):
            checkpoint = Path(folder, f"{down}x{across}.npy")
            np.lib.format.open_memmap(checkpoint, "w+", np.float32, (ROWS, COLUMNS))
            shards = [(rows, cols) for rows in cut(ROWS, down) for cols in cut(COLUMNS, across)]
            pool.starmap(fill_shard, [(checkpoint, shard) for shard in shards])
            digest = hashlib.sha256(checkpoint.read_bytes()).hexdigest()
            digests.add(digest)
            print(f"{down} x {across} shards: {digest[:16]}")
    print("identical:", len(digests) == 1)


if __name__ == "__main__":
    main()
