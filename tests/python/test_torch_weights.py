"""samedraw.torch's init_, fill_ and stochastic_round, and PyTorch's types and files."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt

nn = torch.nn

RNG = sd.default_rng(1)


def small():
    return nn.Sequential(nn.Linear(16, 3), nn.BatchNorm1d(3), nn.Embedding(5, 3, padding_idx=1))


def assert_same_weights(a, b):
    for x, y in zip(a.state_dict().values(), b.state_dict().values(), strict=True):
        assert torch.equal(x, y)


def test_a_parameter_is_the_first_call_of_its_name():
    model = sdt.init_(small(), RNG)
    assert torch.equal(model[0].bias, RNG.derive("0.bias").uniform(-0.25, 0.25, out=torch.empty(3)))
    expected = RNG.derive("2.weight").normal(out=torch.empty(5, 3))
    expected[1] = 0
    assert torch.equal(model[2].weight, expected)
    assert (model[2].padding_idx, RNG.counter) == (1, 0)


def test_wrappers_and_the_meta_device_change_nothing():
    expected = sdt.init_(small(), RNG)
    assert_same_weights(sdt.init_(torch.compile(small()), RNG), expected)
    assert_same_weights(sdt.init_(nn.DataParallel(small()), RNG), expected)
    assert_same_weights(sdt.init_(small().to("meta"), RNG), expected)


def test_a_rule_of_ones_own():
    def rule(module):
        if isinstance(module, nn.Linear):
            module.bias.data.normal_(0, 0.02)
            for row in module.weight:
                row.normal_()
        elif isinstance(module, nn.Embedding):
            nn.init.orthogonal_(module.weight)

    model = sdt.init_(small(), RNG, rule)
    assert torch.equal(model[0].bias, RNG.derive("0.bias").normal(0, 0.02, out=torch.empty(3)))
    assert len(model[0].weight.unique()) == 48
    assert_same_weights(sdt.init_(small(), RNG, rule), model)


def test_a_parameter_that_nothing_initialises_is_refused_and_kept():
    model = small()
    model.gain = nn.Parameter(torch.tensor([2.0, 3.0]))
    with pytest.raises(ValueError, match="nothing initialises gain"):
        sdt.init_(model, RNG)
    assert model.gain.tolist() == [2, 3]
    sdt.init_(model, RNG, lambda module: module is model and module.gain.data.fill_(5))
    assert model.gain.tolist() == [5, 5]
    del model.gain
    model.register_buffer("table", torch.ones(2, dtype=torch.bool, device="meta"))
    with pytest.raises(ValueError, match="nothing initialises table"):
        sdt.init_(model, RNG)


def test_a_model_of_transformers_gets_its_own_initialisation():
    transformers = pytest.importorskip("transformers")
    config = transformers.GPT2Config(n_embd=8, n_layer=2, n_head=2, n_positions=8)
    with torch.device("meta"):
        model = transformers.GPT2LMHeadModel(config)
    sdt.init_(model, RNG)
    assert model.lm_head.weight is model.transformer.wte.weight
    for name, scale in (("wte", 0.02), ("h.1.mlp.c_fc", 0.02), ("h.1.mlp.c_proj", 0.01)):
        weight = model.get_parameter(full_name := f"transformer.{name}.weight")
        expected = RNG.derive(full_name).normal(0, scale, out=torch.empty(weight.shape))
        assert torch.equal(weight, expected)


def test_fill():
    weight = nn.Parameter(torch.empty(40, 50, dtype=torch.bfloat16))
    draw = RNG.copy().lazy.truncated_normal(-2, 2, weight.shape, weight.dtype, scale=0.02)
    assert sdt.fill_(weight, draw) is weight
    exact = torch.from_numpy(RNG.copy().truncated_normal(-2, 2, (40, 50)) * 0.02)
    assert weight.double().abs().max() <= 0.04
    torch.testing.assert_close(weight.double(), exact, rtol=2**-7, atol=0)
    assert torch.equal(sdt.fill_(torch.empty(50, 40).T, draw), weight.float())
    for bad in (torch.empty(40), weight.to("meta")):
        with pytest.raises(ValueError, match=r"shape|meta"):
            sdt.fill_(bad, draw)
    with pytest.raises(TypeError, match="lazy"):
        sdt.fill_(weight, exact)


@pytest.mark.parametrize(("dtype", "column"), [(torch.float16, 3), (torch.bfloat16, 4)])
def test_known_roundings(dtype, column):
    lines = (Path(__file__).parents[1] / "known_roundings.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines if line.startswith("ars7")]
    x = torch.tensor([int(row[2], 16) for row in rows], dtype=torch.uint32).view(torch.float32)
    rng = sd.State.parse(rows[0][0])
    got = sdt.stochastic_round(x, dtype, rng)
    assert got.view(torch.uint16).tolist() == [int(row[column], 16) for row in rows]
    assert rng.counter == 1


def test_rounding_ignores_strides_and_passes_the_gradient_on():
    x = RNG.copy().normal(out=torch.empty(9, 7)).requires_grad_()
    rounded = sdt.stochastic_round(x.T, torch.bfloat16, RNG.copy())
    with sdt.scope(RNG.copy()):
        assert torch.equal(sdt.stochastic_round(x.T.contiguous(), torch.bfloat16), rounded)
    (3 * rounded).sum().backward()
    assert (x.grad == 3).all()
    with pytest.raises(RuntimeError, match="none is open"):
        sdt.stochastic_round(x, torch.bfloat16)
    for arguments in ((x.double(), torch.bfloat16), (x, torch.float32), (x, torch.float16, 1)):
        with pytest.raises(TypeError, match="must be"):
            sdt.stochastic_round(*arguments)


@pytest.mark.parametrize("name", ["float16", "float32", "uint8", "int64", "bool"])
def test_dtype_takes_pytorchs_types(name):
    got = RNG.copy().bernoulli(0.5, 99, getattr(torch, name))
    assert got.dtype == name
    assert np.array_equal(got, RNG.copy().bernoulli(0.5, 99))
    with pytest.raises(TypeError, match="complex64"):
        RNG.copy().normal(dtype=torch.complex64)


def test_the_default_torch_load_opens_what_was_saved(tmp_path):
    rng = sd.State(3, dtype="float32")
    sources = [RNG, rng.split(2), rng, sd.Key(1), sd.PCG32(1)]
    draw, endless = rng.lazy.normal([1.0, 2.0]), rng.endless.random()
    torch.save([*sources, draw, endless], tmp_path / "saved.pt")
    *opened, same_draw, same_endless = torch.load(tmp_path / "saved.pt")
    assert opened == sources
    assert np.array_equal(same_draw, draw)
    assert next(same_endless) == next(endless)
    for imports in ("samedraw, torch", "torch, samedraw"):
        program = f"import {imports}; assert torch.load('saved.pt')[0] == samedraw.default_rng(1)"
        subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
