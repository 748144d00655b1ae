"""Hugging Face's Trainer, with gradient accumulation and dynamic padding. It needs accelerate too.

    python examples/torch/trainer.py [--pieces N]

Each batch of 8 is accumulated in N pieces, and each piece is padded to its own longest sentence.
A sentence gets the same dropout masks all the same, so the losses and weights agree to rounding.
"""

import argparse
import tempfile
from typing import Any

import samedraw as sd
import samedraw.torch as sdt
from transformers import (
    ByT5Tokenizer,
    DataCollatorForLanguageModeling,
    GPT2Config,
    GPT2LMHeadModel,
    Trainer,
    TrainingArguments,
)

BATCH = 8
RNG = sd.default_rng(42)


class ScopedTrainer(Trainer):
    def compute_loss(self, model: Any, inputs: dict[str, Any], *args: Any, **keywords: Any) -> Any:
        # All the pieces of a batch have one global_step, and so one state.
        rng = RNG.derive("dropout", self.state.global_step)
        with sdt.scope(rng, inputs.pop("id"), ragged=True):
            return super().compute_loss(model, inputs, *args, **keywords)


def train(pieces: int) -> GPT2LMHeadModel:
    tokenizer = ByT5Tokenizer()  # of bytes, so there is nothing to download
    sentences = [f"{n} to the power of {n} is {n**n}." for n in range(24)]
    dataset = [{"id": i, **tokenizer(sentence)} for i, sentence in enumerate(sentences)]
    config = GPT2Config(
        vocab_size=len(tokenizer), n_embd=32, n_layer=2, n_head=2, bos_token_id=1, eos_token_id=1
    )
    model = sdt.build(lambda: GPT2LMHeadModel(config), RNG)  # type: ignore[no-untyped-call]
    with tempfile.TemporaryDirectory() as folder:
        settings = TrainingArguments(
            folder,
            per_device_train_batch_size=BATCH // pieces,
            gradient_accumulation_steps=pieces,
            remove_unused_columns=False,  # keeps the ids
            num_train_epochs=2,
            optim="sgd",
            learning_rate=0.5,
            logging_steps=1,
            save_strategy="no",
            disable_tqdm=True,
        )
        padding = DataCollatorForLanguageModeling(tokenizer, mlm=False)
        ScopedTrainer(model, settings, data_collator=padding, train_dataset=dataset).train()
    return model


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pieces", type=int, choices=(1, 2, 4, 8), default=1)
    train(parser.parse_args().pieces)
