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
@pytest.mark.parametrize("ids", [None, [7, 1, 0, 12]])
@pytest.mark.parametrize("operation", OPERATIONS.values(), ids=OPERATIONS)
def test_an_operation_gives_the_cpus_values(operation, ids, seeded):
    def on(device):
        with sdt.scope(seeded(1), ids):
            return operation(X.to(device)).cpu()

    assert torch.equal(on("cuda"), on("cpu"))


def test_initial_weights_are_the_cpus():
    def on(device):
        model = torch.nn.TransformerEncoderLayer(16, 2, device="meta")
        return sdt.init_(model, sd.default_rng(1), device=device).cpu().state_dict()

    torch.testing.assert_close(on("cuda"), on("cpu"), rtol=0, atol=0)
