"""Makes Hugging Face's `generate` give the tokens of `sample_logits`.

    python examples/tokens/logits_processor.py

It needs PyTorch and transformers.
"""

import math
from typing import Any

import samedraw as sd
import torch
from generate import REQUESTS, Generator
from transformers import LogitsProcessor, LogitsProcessorList


class SampleLogits(LogitsProcessor):
    """Draws each row's token, and leaves `generate` no other. Put it last among the processors.

    `rngs` has a generator for each row, and `settings` are those of `sample_logits`. It works with
    or without `do_sample`, but not with beams or an assistant, which take tokens back.
    """

    def __init__(self, rngs: Any, **settings: Any) -> None:
        self.rngs, self.settings = rngs, settings

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> Any:
        tokens = sd.sample_logits(scores.cpu(), rngs=self.rngs, **self.settings)
        chosen = torch.from_numpy(tokens).to(scores.device)
        return torch.full_like(scores, -math.inf).scatter_(1, chosen[:, None], 0)


def main() -> None:
    generator = Generator()
    prompts, seeds, temperature, top_k, top_p = map(list, zip(*REQUESTS, strict=True))
    rngs = [sd.default_rng(seed) for seed in seeds]
    processor = SampleLogits(rngs, temperature=temperature, top_k=top_k, top_p=top_p)
    model: Any = generator.model
    rows = model.generate(
        **generator.tokenizer(prompts, padding=True, return_tensors="pt"),
        logits_processor=LogitsProcessorList([processor]),
        max_new_tokens=20,
        pad_token_id=generator.tokenizer.pad_token_id,
    )
    for text in generator.tokenizer.batch_decode(rows, skip_special_tokens=True):
        print(repr(text))


if __name__ == "__main__":
    main()
