"""samedraw.torch gives a CUDA tensor what it gives a CPU tensor. This needs the real PyTorch."""

import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
if not hasattr(torch, "nn") or not torch.cuda.is_available():
    pytest.skip("there is no PyTorch with CUDA", allow_module_level=True)
import samedraw.torch as sdt
from torch.utils.checkpoint import checkpoint

F = torch.nn.functional

X = torch.arange(1.0, 4 * 67 + 1).reshape(4, 67) / 512
BY_ID = [
    {"ids": [7, 1, 0, 12]},
    {"ids": [7, 1]},
    {"ids": [7, 1, 0, 12], "ragged": True},
    {"ids": [7], "batch_dim": 1},
]


def attention_mask(x):
    q, v = x[:, None, :8, None], torch.eye(8, device=x.device).expand(4, 1, 8, 8)
    return F.scaled_dot_product_attention(q, q, v, dropout_p=0.5) != 0


def gradient_of(run):
    def gradient(x):
        x = x.clone().requires_grad_()
        run(lambda x: F.dropout(x, 0.5), x).sum().backward()
        return x.grad

    return gradient


OPERATIONS = {
    "randn": torch.randn_like,
    "rand bf16": lambda x: torch.rand_like(x, dtype=torch.bfloat16),
    "randint": lambda x: torch.randint_like(x, 90),
    "bernoulli": torch.bernoulli,
    "multinomial": lambda x: torch.multinomial(x, 3),
    "dropout": lambda x: F.dropout(x, 0.5),
    "attention": attention_mask,
    "stochastic_round": lambda x: sdt.stochastic_round(x, torch.bfloat16),
    "checkpoint": gradient_of(lambda f, x: checkpoint(f, x, use_reentrant=False)),
    "reentrant checkpoint": gradient_of(lambda f, x: checkpoint(f, x, use_reentrant=True)),
    "compiled": gradient_of(lambda f, x: torch.compile(f, fullgraph=True, backend="aot_eager")(x)),
}


@pytest.mark.parametrize("seeded", [sd.default_rng, sd.State])
@pytest.mark.parametrize("layout", [{}, *BY_ID], ids=str)
@pytest.mark.parametrize("operation", OPERATIONS.values(), ids=OPERATIONS)
def test_an_operation_gives_the_cpus_values(operation, layout, seeded):
    def on(device):
        with sdt.scope(seeded(1), **layout):
            return operation(X.to(device)).cpu()

    assert torch.equal(on("cuda"), on("cpu"))


@pytest.mark.parametrize("layout", BY_ID, ids=str)
def test_dropout_with_ids_does_not_wait_for_the_stream(layout):
    x = X.cuda()
    torch.cuda.set_sync_debug_mode("error")
    try:
        with sdt.scope(sd.default_rng(1), **layout):
            F.dropout(x, 0.5)
    finally:
        torch.cuda.set_sync_debug_mode("default")


def test_an_lstm_drops_what_the_cpus_does():
    layer = torch.nn.LSTM(67, 8, 2, dropout=0.5, batch_first=True).double()

    def on(device):
        with sdt.scope(sd.default_rng(1), [7, 1]):
            return layer.to(device)(X.to(device, torch.float64).view(2, 2, 67))[0].cpu()

    torch.testing.assert_close(on("cuda"), on("cpu"))


def test_initial_weights_are_the_cpus():
    def on(device):
        model = torch.nn.TransformerEncoderLayer(16, 2, device="meta")
        return sdt.init_(model, sd.default_rng(1), device=device).cpu().state_dict()

    torch.testing.assert_close(on("cuda"), on("cpu"), rtol=0, atol=0)
