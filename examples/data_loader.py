"""A data loader whose batches depend on the seed alone: not on its workers, nor on restarts.

Every random choice has an address. An epoch's order is a lazy permutation, so any batch can be
found without those before it, and each item is augmented under `derive(epoch, item)`.
"""

import multiprocessing
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
import samedraw as sd
from numpy.typing import NDArray

Images = NDArray[np.float32]


def load(item: int) -> Images:
    """Stands for reading image number `item` from a disk."""
    return np.arange(item, item + 144, dtype=np.float32).reshape(12, 12)


def augment(image: Images) -> Images:
    """Library code like this needs no generator passed down: it uses whichever is in scope."""
    top, left = sd.integers(0, 4, size=2, endpoint=True)
    crop = image[top : top + 8, left : left + 8]
    noise: Images = sd.normal(0.0, 0.1, size=crop.shape)
    return (crop[:, ::-1] if sd.bernoulli(0.5) else crop) + noise


@dataclass(frozen=True)
class Loader:
    rng: sd.State
    items: int
    batch_size: int

    def sample(self, epoch: int, item: int) -> Images:
        with sd.using(self.rng.derive(epoch, item)):
            return augment(load(item))

    def batch(self, epoch: int, start: int) -> Images:
        order = self.rng.derive("order", epoch).lazy.permuted_index(self.items)
        return np.stack([self.sample(epoch, i) for i in order[start : start + self.batch_size]])

    def epoch(
        self, epoch: int, first_batch: int = 0, workers: int = 0, start_method: str = "spawn"
    ) -> Iterator[Images]:
        starts = range(first_batch * self.batch_size, self.items, self.batch_size)
        if workers == 0:
            yield from map(partial(self.batch, epoch), starts)
        else:
            with multiprocessing.get_context(start_method).Pool(workers) as pool:
                yield from pool.imap(partial(self.batch, epoch), starts)


def main() -> None:
    loader = Loader(sd.State(42, dtype="float32"), items=1000, batch_size=32)
    whole = np.concatenate(list(loader.epoch(7)))
    runs = {
        "4 forked workers": (0, loader.epoch(7, workers=4, start_method="fork")),
        "4 spawned workers": (0, loader.epoch(7, workers=4, start_method="spawn")),
        "resumed at batch 20": (20 * 32, loader.epoch(7, first_batch=20)),
    }
    matches = []
    for name, (skipped, batches) in runs.items():
        matches.append(np.array_equal(np.concatenate(list(batches)), whole[skipped:]))
        print(f"{name}: {'the same' if matches[-1] else 'different'} data")
    print("identical:", all(matches))


if __name__ == "__main__":
    main()
