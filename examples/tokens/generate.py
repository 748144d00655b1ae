"""Generates text with distilgpt2 for a batch of requests, each with its own seed and settings.

    python examples/tokens/generate.py [--save FOLDER]

It needs PyTorch and transformers. replay.rs and replay.go read the folder.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import samedraw as sd
import torch
from numpy.typing import NDArray
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL = "distilbert/distilgpt2"


class Request(NamedTuple):
    prompt: str
    seed: int
    temperature: float = 1.0
    top_k: int = 0
    top_p: float = 1.0


REQUESTS = [
    Request("The best thing about random numbers is", 1, temperature=0.8, top_k=50, top_p=0.9),
    Request("Once upon a time", 2, top_p=0.9),
    Request("The capital of France", 3, temperature=0),
]


class Generator:
    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL, padding_side="left")
        self.tokenizer.pad_token = self.tokenizer.eos_token
        self.model = AutoModelForCausalLM.from_pretrained(MODEL)

    @torch.inference_mode()
    def steps(
        self, requests: Sequence[Request], rngs: Sequence[Any], count: int
    ) -> Iterator[tuple[NDArray[np.int64], torch.Tensor]]:
        """Each step's tokens, and the logits that they came from."""
        prompts, _, temperature, top_k, top_p = map(list, zip(*requests, strict=True))
        batch = self.tokenizer(prompts, padding=True, return_tensors="pt")
        ids, mask, cache = batch.input_ids, batch.attention_mask, None
        for _ in range(count):
            places = (mask.cumsum(1) - 1).clamp(min=0)[:, -ids.shape[1] :]
            output = self.model(
                ids,
                attention_mask=mask,
                position_ids=places,
                past_key_values=cache,
                logits_to_keep=1,
            )
            logits, cache = output.logits[:, -1], output.past_key_values
            tokens = sd.sample_logits(logits, temperature, top_k, top_p, rngs=rngs)
            yield tokens, logits
            ids = torch.from_numpy(tokens)[:, None]
            mask = torch.cat([mask, torch.ones_like(ids)], 1)


def save_first(folder: Path, tokens: NDArray[np.int64], logits: torch.Tensor) -> None:
    _, seed, *settings = REQUESTS[0]
    fields = [sd.default_rng(seed), logits.shape[1], *settings]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "request.txt").write_text(" ".join(map(str, fields)) + "\n")
    (folder / "tokens.txt").write_text("".join(f"{token}\n" for token in tokens))
    logits.numpy().astype("<f4").tofile(folder / "logits.f32")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="for the first request")
    folder = parser.parse_args().save

    generator = Generator()
    rngs = [sd.default_rng(request.seed) for request in REQUESTS]
    steps = list(generator.steps(REQUESTS, rngs, 20))
    tokens = np.stack([chosen for chosen, _ in steps], axis=1)
    for request, row in zip(REQUESTS, tokens, strict=True):
        print(repr(f"{request.prompt}{generator.tokenizer.decode(row)}"))
    if folder:
        save_first(folder, tokens[0], torch.stack([logits[0] for _, logits in steps]))


if __name__ == "__main__":
    main()
