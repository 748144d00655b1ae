"""The replay of PyTorch on a GPU, beside the real one."""

import sys
from pathlib import Path

import pytest


def test_mixed_calls_equal_pytorchs(request):
    if request.config.getoption("--stand-ins"):
        pytest.skip("only a real GPU has these numbers")
    torch = pytest.importorskip("torch")
    if not torch.cuda.is_available():
        pytest.skip("PyTorch has no GPU")
    sys.path.append(str(Path(__file__).parents[1] / "python"))
    from replay_originals import assert_same_values, run_torch, some_calls
    from samedraw import replay

    properties = torch.cuda.get_device_properties(0)
    card = properties.multi_processor_count, properties.max_threads_per_multi_processor
    calls = some_calls("torch_cuda", 0, 200) + [
        (name, rows * card[0] * card[1] + more, dtype, 0, 1)
        for name in ("uniform", "normal")
        for dtype in ("float32", "float64")
        for rows, more in ((1, 0), (1, 1), (2, 1), (4, 0), (9, 77))
    ]
    expected, state = run_torch(2**40 + 42, calls, "cuda")
    stream = replay.torch_cuda(2**40 + 42, *card)
    assert_same_values(stream, calls, expected, f32_bound=1e-5)
    assert stream == replay.load("torch_cuda", state, *card)
