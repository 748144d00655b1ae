"""A CUDA build of the package, without a GPU. The arguments are folders to import from."""

import sys

sys.path[:0] = sys.argv[1:]

import pytest  # noqa: E402
import samedraw as sd  # noqa: E402

assert sys.argv[1] in sd.__file__
assert sd.State(42).uniform(size=3, dtype="float32") == pytest.approx(
    [0.5303, 0.3134, 0.9015], abs=5e-5
)

reader = sd.State(42)._draw("normal", (3,), "float32", (0, 1))
with pytest.raises(RuntimeError, match="no GPU with a usable CUDA driver"):
    reader.to_device(4096, ((0, 3, 1),), 0, 0, 0)
print("The CUDA build works without a GPU.")
