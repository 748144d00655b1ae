"""Other people's models, unmodified, have the same gradients however their batch is cut."""

import runpy
from pathlib import Path

import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt
from torch_architectures import ARCHITECTURES, for_training
from torchvision import ops
from torchvision.transforms import v2

pytestmark = pytest.mark.filterwarnings("ignore:enable_nested_tensor")
IDS = torch.tensor([40, 7, 1000, 3, 12, 99, 5, 61])


def model_of(name):
    with torch.random.fork_rng():
        torch.manual_seed(0)
        return for_training(ARCHITECTURES[name].make())


def gradient(name, model, batch, pieces, seed=1, **layout):
    model.zero_grad()
    for piece in torch.arange(8).split(pieces):
        with sdt.scope(sd.default_rng(seed), IDS[piece], **layout):
            losses = ARCHITECTURES[name].losses(model, {k: x[piece] for k, x in batch.items()})
        losses.sum().backward()
    return torch.cat([p.grad.flatten() for p in model.parameters() if p.grad is not None])


def distance(first, second):
    return ((first - second).norm() / first.norm()).item() if len(first) == len(second) else 1


@pytest.mark.parametrize("ragged", [False, True])
@pytest.mark.parametrize("name", ARCHITECTURES)
def test_a_batch_of_8_and_its_3_and_5_have_the_same_gradient(name, ragged):
    model, batch = model_of(name), ARCHITECTURES[name].batch(8)
    whole = gradient(name, model, batch, [8], ragged=ragged)
    assert distance(whole, gradient(name, model, batch, [3, 5], ragged=ragged)) < 1e-12
    if name != "torchvision resnet":  # which draws nothing
        assert distance(whole, gradient(name, model, batch, [8], seed=2, ragged=ragged)) > 1e-6


@pytest.mark.parametrize("name", ["t5", "bart", "opt", "bert", "llama"])
def test_one_more_pad_token_changes_no_gradient_in_a_ragged_scope(name):
    model, batch = model_of(name), ARCHITECTURES[name].batch(8)
    words = batch["input_ids"]

    def with_padding(count, ragged):
        padded = torch.nn.functional.pad(words, (0, count))
        model.zero_grad()
        with sdt.scope(sd.default_rng(1), IDS, ragged=ragged):
            logits = model(**batch | {"input_ids": padded}, attention_mask=padded > 0).logits
        logits[:, : words.shape[1]].square().sum().backward()
        return torch.cat([p.grad.flatten() for p in model.parameters() if p.grad is not None])

    # T5's norms and Llama's softmax work in f32.
    assert distance(with_padding(0, True), with_padding(1, True)) < 1e-6
    assert distance(with_padding(0, False), with_padding(1, False)) > 1e-3


@pytest.mark.parametrize("options", [{"num_return_sequences": 2}, {"num_beams": 2, "top_k": 2}])
def test_generate_gives_a_prompt_the_same_tokens_in_any_batch(options):
    model, prompts = model_of("gpt2").eval(), ARCHITECTURES["gpt2"].batch(8)["input_ids"]

    def tokens(piece):
        with sdt.scope(sd.default_rng(1), IDS[piece]):
            return model.generate(
                prompts[piece], do_sample=True, min_new_tokens=4, max_new_tokens=4, **options
            )

    assert torch.equal(tokens(slice(8)), torch.cat([tokens(slice(3)), tokens(slice(3, 8))]))


@pytest.mark.parametrize("count", [1, 2, 3])
def test_one_number_for_the_batch_is_the_same_for_every_batch(count):
    def run(ids):
        with sdt.scope(sd.default_rng(1), ids):
            kept = [ops.stochastic_depth(torch.ones(len(ids), 1), 0.5, "batch") for _ in range(20)]
            labels = torch.arange(len(ids))
            _, mixed = v2.MixUp(num_classes=8)(torch.ones(len(ids), 3, 4, 4), labels)
        return torch.cat([x[0] for x in kept]).tolist(), mixed[0, 0].item()

    kept, share = run(IDS[:count])
    assert kept == run(IDS)[0]
    assert share == pytest.approx(run(IDS)[1] if count > 1 else 1)


@pytest.mark.filterwarnings("ignore:.*pin_memory")
def test_the_example_of_trainer():
    example = runpy.run_path(Path(__file__).parents[2] / "examples/torch/trainer.py")

    def weights(pieces):
        return torch.nn.utils.parameters_to_vector(example["train"](pieces).parameters())

    whole = weights(1)
    assert distance(whole, weights(4)) < 1e-6
    example["ScopedTrainer"].compute_loss = example["Trainer"].compute_loss
    assert distance(weights(1), weights(4)) > 1e-4
    with sdt.scope(sd.default_rng(1)):  # around all of train(), which shuffles and seeds
        first = weights(1)
    with sdt.scope(sd.default_rng(1)):
        assert torch.equal(weights(1), first)
