"""Fine-tunes an unmodified distilgpt2 for a few steps. It needs PyTorch and transformers.

    python examples/torch/finetune.py [--pieces N]

The order of the data and every dropout mask are the same however a batch is cut into pieces, so the
losses agree to the rounding of the model's own sums.
"""

import argparse

import samedraw as sd
import samedraw.torch as sdt
import torch
from torch.utils.data import DataLoader
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL, BATCH = "distilbert/distilgpt2", 4

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--pieces", type=int, choices=(1, 2, 4), default=1)
pieces = parser.parse_args().pieces

sentences = [f"Half of {2 * n} is {n}, and one more makes {n + 1}." for n in range(10, 22)]
words = AutoTokenizer.from_pretrained(MODEL)(sentences, return_tensors="pt").input_ids
model = AutoModelForCausalLM.from_pretrained(MODEL).train()
optimizer = torch.optim.SGD(model.parameters(), lr=1e-3)

rng = sd.default_rng(42)
dataset = sdt.SeededDataset(words, rng, with_ids=True)
loader = DataLoader(dataset, BATCH, sampler=sdt.Sampler(dataset, rng))

for step, (ids, batch) in enumerate(loader):
    total = 0.0
    for some_ids, piece in zip(ids.chunk(pieces), batch.chunk(pieces), strict=True):
        with sdt.scope(rng.derive("dropout", step), some_ids):
            loss = model(piece, labels=piece).loss / pieces
        loss.backward()
        total += loss.item()
    optimizer.step()
    optimizer.zero_grad()
    print(f"step {step}: samples {ids.tolist()}, loss {total:.5f}")
