"""`sample_logits` on PyTorch's CPU tensors."""

from pathlib import Path

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")


def sample(logits, **settings):
    return sd.default_rng(1).split(len(logits)).sample_logits(logits, **settings, logprobs=True)


@pytest.mark.parametrize("dtype", [torch.float64, torch.float32, torch.float16, torch.bfloat16])
def test_the_last_position_of_a_models_output_gives_what_its_values_give(dtype):
    output = torch.from_numpy(sd.default_rng(0).normal(size=(4, 3, 1000))).to(dtype)
    logits = output.requires_grad_()[:, -1]
    found = sample(logits, top_p=torch.tensor([1, 0.5, 0.25, 0.75]))
    wanted = sample(logits.detach().double().numpy(), top_p=[1, 0.5, 0.25, 0.75])
    assert np.array_equal(found, wanted)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_a_tensor_is_not_copied(dtype):
    """A copy of this one would need 2 TB. The bad setting spares its rows the work."""
    logits = torch.zeros(1, 1, dtype=dtype).expand(2**16, 2**24)
    ids, _, _ = sample(logits, top_k=[1] + [-2] * (len(logits) - 1), statuses=True)
    assert ids[:2].tolist() == [0, -1]


def test_a_tensor_that_is_not_in_host_memory_is_refused():
    with pytest.raises(TypeError, match="logits must be in host memory"):
        sample(torch.zeros(2, 5, device="meta"))


@pytest.mark.parametrize("do_sample", [False, True])
def test_generate_gives_these_tokens_with_the_examples_processor(do_sample, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples/tokens")
    from logits_processor import SampleLogits
    from torch_architectures import ARCHITECTURES

    model, settings = ARCHITECTURES["gpt2"].make().eval(), {"temperature": 0.8, "top_p": 0.9}
    done = model.generate(
        torch.tensor([[3, 4], [5, 6], [3, 4]]),
        logits_processor=[SampleLogits(sd.default_rng(1).split(3), **settings)],
        do_sample=do_sample,
        max_new_tokens=12,
        eos_token_id=None,
        output_logits=True,
        return_dict_in_generate=True,
    )
    for row, rng in enumerate(sd.default_rng(1).split(3)):
        expected = [rng.sample_logits(logits[row], **settings) for logits in done.logits]
        assert done.sequences[row, 2:].tolist() == expected
    assert done.sequences[0].tolist() != done.sequences[2].tolist()
