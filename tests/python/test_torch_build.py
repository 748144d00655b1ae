"""samedraw.torch.build gives the constructor's own laws, and init_ gives no others."""

import copy
import functools
import math
import random
import sys
import warnings

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt
from torch import nn
from torch_architectures import ARCHITECTURES

RNG = sd.default_rng(1)
NEED_BUILD = {
    *("wav2vec2", "unet", "timm resnet", "timm mixer"),
    *(name for name in ARCHITECTURES if name.startswith("torchvision")),
}


def tensors(model):
    return dict(model.named_parameters()) | dict(model.named_buffers())


def assert_same(a, b):
    torch.testing.assert_close(tensors(a), tensors(b), rtol=0, atol=0)


def assert_constructors_laws(model, make):
    """What is not random is equal. The rest passes Kolmogorov and Smirnov's test, and an F test."""
    with torch.random.fork_rng():
        torch.manual_seed(0)
        first, second = tensors(make()), tensors(make())
    assert tensors(model).keys() == first.keys()
    for name, ours in tensors(model).items():
        fixed = first[name] == second[name]
        assert torch.equal(ours[fixed], first[name][fixed]) or fixed.double().mean() < 1e-3, name
        a, b = (x.detach()[~fixed][:20_000].double().sort().values for x in (ours, first[name]))
        if len(a):
            gap = (torch.searchsorted(a, b) - torch.searchsorted(b, b)).abs().max()
            assert gap**2 < len(a) * math.log(2e6), name
        if len(a) > 8:
            assert abs(math.log(a.norm() / b.norm())) < 6 / math.sqrt(len(a)), name


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_stock_architectures(name):
    make, before = ARCHITECTURES[name].make, torch.get_rng_state()
    model = sdt.build(make, RNG)
    assert torch.equal(torch.get_rng_state(), before)
    assert RNG.counter == 0
    assert_constructors_laws(model, make)
    with torch.device("meta"):
        blank = make()
    assert_same(sdt.build(make, RNG, into=blank), model)
    if name in NEED_BUILD:
        with pytest.raises(ValueError, match=r"samedraw\.torch\.build"):
            sdt.init_(make(), RNG)
    else:
        assert_constructors_laws(sdt.init_(make(), RNG), make)


def drawn(name, sampler, *params, shape, **more):
    path = (name,) if isinstance(name, str) else name
    return getattr(RNG.derive(*path), sampler)(*params, out=torch.empty(shape), **more)


class Sampled(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = nn.Linear(16, 4)
        nn.init.trunc_normal_(self.layer.weight, 1, 0.5, 0, 1.5)
        self.scaled = nn.Parameter(torch.randn(5, 3) * 0.25 + torch.rand(3))
        self.swapped = nn.Linear(2, 2, bias=False)
        self.swapped.weight.data = torch.empty(2, 2).exponential_()
        self.tied = nn.Linear(16, 4, bias=False)
        self.tied.weight = self.layer.weight
        self.register_buffer("order", torch.randperm(9), persistent=False)
        self.register_buffer("features", torch.randn(3, 7).T)
        self.plain = torch.rand(2)
        self.width = torch.randint(1000, ()).item()


def test_the_numbers_are_those_of_the_guide():
    model = sdt.build(Sampled, RNG)
    noise = drawn(("scaled", 1), "random", shape=3)
    expected = {
        "layer.weight": drawn(
            "layer.weight", "truncated_normal", -2, 1, shape=(4, 16), loc=1, scale=0.5
        ),
        "layer.bias": drawn("layer.bias", "uniform", -0.25, 0.25, shape=4),
        "scaled": drawn("scaled", "normal", shape=(5, 3)) * 0.25 + noise,
        "swapped.weight": drawn("swapped.weight", "exponential", shape=(2, 2)),
        "order": torch.from_numpy(RNG.derive("order").permutation(9)),
        "features": drawn("features", "normal", shape=(3, 7)).T,
    }
    torch.testing.assert_close(tensors(model), expected, rtol=0, atol=0)
    assert torch.equal(model.plain, drawn("plain", "random", shape=2))
    assert model.width == RNG.derive("<unnamed>", 0).integers(1000)
    assert model.tied.weight is model.layer.weight


def test_another_layer_changes_no_other():
    def make(*names):
        return nn.ModuleDict({name: nn.LSTM(3, 3) for name in names})

    assert_same(sdt.build(lambda: make("a"), RNG).a, sdt.build(lambda: make("b", "a"), RNG).a)


def test_the_surroundings_change_nothing():
    expected = sdt.build(Sampled, RNG)
    with sdt.scope(sd.default_rng(5), [1, 2]):
        assert_same(sdt.build(Sampled, RNG), expected)
    blank = Sampled().to("meta")
    blank.plain, blank.tied.weight = blank.plain.to("meta"), blank.layer.weight
    with torch.device("meta"):
        assert_same(sdt.build(Sampled, RNG), expected)
    assert_same(sdt.build(lambda: Sampled().to("meta"), RNG), expected)
    assert_same(sdt.build(lambda: nn.DataParallel(Sampled()), RNG).module, expected)
    assert_same(sdt.build(lambda: sdt.build(Sampled, RNG), sd.default_rng(2)), expected)
    assert_same(sdt.build(Sampled, RNG, into=blank), expected)
    assert torch.equal(blank.plain, expected.plain)
    assert blank.tied.weight is blank.layer.weight
    assert_same(sdt.build(Sampled, RNG, into=Sampled().double()), expected.double())


def holding(value):
    module = nn.Module()
    module.register_buffer("x", value)
    return module


def changed_through_numpy(x):
    x.numpy()[0] = 5
    return x.mul_(2)


def with_a_later_change(x):
    offset = np.ones(x.shape, np.float32)
    y = x + torch.from_numpy(offset)
    offset[...] = 0
    return y


def filled_by_samedraw(x):
    sdt.fill_(x[1], RNG.copy().lazy.random(x.shape[1], x.dtype))
    return x


def drawn_in_a_scope(x):
    with sdt.scope(RNG.copy()):
        x[2].normal_()
        more = torch.rand(4)
    return x + more


def through_batch_norm(x):
    layer = nn.BatchNorm1d(x.shape[1])
    layer(x)
    return layer.running_var


ARITHMETIC = [
    lambda x: torch.linalg.qr(x).Q,
    lambda x: torch.cat([x, x.flip(0)]).half(),
    lambda x: copy.deepcopy(x.T),
    lambda x: x[1:, ::2].mul_(x[0, 0]).clone(),
    lambda x: torch.add(x, x[0], out=torch.empty(0)),
    lambda x: x.index_put_((torch.tensor([0, 2]),), torch.tensor(3.0)),
    lambda x: torch.zeros(6, 9).narrow(1, 2, 4).copy_(x).view(torch.int32),
    lambda x: torch.where(x > 0, x, torch.tensor(0.5, dtype=torch.float64)),
    lambda x: x.sort(0).indices,
    lambda x: functools.reduce(lambda y, _: y / y.norm() + x, range(120), x),
    with_a_later_change,
    through_batch_norm,
]
LOOKING = [
    lambda x: x[x > 0],
    lambda x: torch.tensor(x.tolist()),
    lambda x: torch.tensor([[x[0, 0], x.max()]]),
    lambda x: torch.FloatTensor([x[0, 0], x.max()]),
    lambda x: torch.arange(24)[[x.argmax(), x.argmin()], None],
    lambda x: torch.full((2,), x.max()),
    lambda x: x.neg_() if x.sum() > 0 else x.abs_(),
    lambda x: x.to_sparse().to_dense(),
    changed_through_numpy,
    filled_by_samedraw,
    drawn_in_a_scope,
]


@pytest.mark.parametrize("function", ARITHMETIC + LOOKING)
def test_putting_off_changes_no_arithmetic(function):
    def make():
        return holding(function(torch.randn(6, 4)))

    name = "x" if function in ARITHMETIC else ("<unnamed>", 0)
    expected = function(drawn(name, "normal", shape=(6, 4)))
    assert torch.equal(sdt.build(make, RNG).x, expected)
    assert torch.equal(sdt.build(make, RNG, into=holding(torch.zeros_like(expected))).x, expected)


def test_rarer_constructors():
    def make():
        lazy = nn.LazyLinear(3)
        lazy(torch.zeros(1, 5))
        layers = [nn.Linear(40, 30) for _ in range(5)]
        nn.init.orthogonal_(layers[0].weight)
        nn.init.sparse_(layers[1].weight, 0.5)
        nn.utils.parametrizations.spectral_norm(layers[2])
        nn.utils.parametrizations.weight_norm(layers[3])
        layers[4].weight.data += np.random.rand() + random.random() + sd.random()
        return nn.Sequential(*layers, lazy, holding(torch.randn(4000, dtype=torch.complex64)))

    before = random.getstate()
    model = sdt.build(make, RNG)
    assert random.getstate() == before
    np.random.seed(3)
    assert_same(sdt.build(make, RNG), model)
    torch.testing.assert_close(model[0].weight @ model[0].weight.T, torch.eye(30))
    assert (model[1].weight == 0).sum(0).tolist() == [15] * 40
    assert torch.linalg.matrix_norm(model[2].weight, 2).item() == pytest.approx(1, abs=0.1)
    torch.testing.assert_close(model[3].weight, model[3].parametrizations.weight.original1)
    assert model[6].x.var().item() == pytest.approx(1, abs=0.1)


def test_a_constructors_own_generator_is_respected():
    def make():
        return holding(torch.randn(5, generator=torch.Generator().manual_seed(3)))

    assert_same(sdt.build(make, RNG), make())


def test_a_pretrained_model_with_a_new_head(tmp_path):
    backbone = ARCHITECTURES["gpt2"].make()
    backbone.save_pretrained(tmp_path)
    kind = sys.modules["transformers"].GPT2ForSequenceClassification
    model = sdt.build(lambda: kind.from_pretrained(tmp_path), RNG)
    assert_same(model.transformer, backbone.transformer)
    assert torch.equal(model.score.weight, drawn("score.weight", "normal", 0, 0.02, shape=(2, 16)))


def test_a_cache_has_its_values_even_after_an_error():
    cache = []

    def make():
        cache.append(torch.arange(1000) * 2)
        raise KeyError("width")

    with pytest.raises(KeyError, match="width"):
        sdt.build(make, RNG)
    assert cache[0].tolist() == list(range(0, 2000, 2))
    assert nn.init.trunc_normal_(torch.zeros(3)).all()


@pytest.mark.parametrize(
    ("cause", "call"),
    [
        ("lambda", lambda: sdt.build(nn.Linear(2, 2), RNG)),
        ("rng", lambda: sdt.build(Sampled, 1)),
        ("Module, not int", lambda: sdt.build(int, RNG)),
        ("example", lambda: sdt.build(lambda: nn.LazyLinear(2), RNG)),
        ("no weight of the shape", lambda: sdt.build(Sampled, RNG, into=nn.Linear(2, 2))),
        ("device", lambda: sdt.build(Sampled, RNG, device="cpu")),
    ],
)
def test_bad_arguments(cause, call):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


def shrink(layer):
    layer.weight.data.mul_(0.1)


def with_constructor(finish):
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.body, self.head = nn.Linear(4, 4), nn.Linear(4, 2)
            finish(self)

    return Model


class ZeroLinear(nn.Linear):
    def __init__(self):
        super().__init__(2, 2)
        self.weight = nn.Parameter(torch.zeros(2, 2))


class Clearable(nn.Sequential):
    def clear(self):
        nn.init.zeros_(self[0].weight)


def clear_a_child(self):
    self.stage = Clearable(nn.Linear(4, 4))
    self.stage.clear()


class OwnRule(nn.Linear):
    def _init_weights(self):
        nn.init.zeros_(self.weight)


def replace(self):
    self.head.weight = nn.Parameter(torch.eye(2, 4))


def scale(self):
    self.head.weight.data *= 0.1


def set_an_item(self):
    self.head.bias.data[0] = 1


def add_noise(self):
    noise = torch.randn(4)
    self.register_buffer("noise", noise)


def add_a_mask(self):
    mask = torch.ones(4, 4).triu_(1)
    self.register_buffer("mask", mask)
    self.other = nn.Linear(4, 4)
    self.other.weight = self.body.weight


@pytest.mark.parametrize("device", ["cpu", "meta"])
@pytest.mark.parametrize(
    "make",
    [
        *map(with_constructor, (replace, scale, set_an_item, add_noise, clear_a_child)),
        lambda: OwnRule(2, 2),
        with_constructor(lambda self: nn.init.zeros_(self.head.bias)),
        with_constructor(lambda self: shrink(self.head)),
        with_constructor(lambda self: [nn.init.normal_(x) for x in self.parameters()]),
        ZeroLinear,
        lambda: nn.utils.spectral_norm(nn.Linear(3, 3)),
    ],
)
def test_init_refuses_what_it_cannot_repeat(make, device):
    with torch.device(device):
        model = make()
    with pytest.raises(ValueError, match=r"samedraw\.torch\.build"):
        sdt.init_(model, RNG)


def test_a_refused_constructor_keeps_its_weights():
    model = with_constructor(scale)()
    before = copy.deepcopy(model)
    with pytest.raises(ValueError, match=r"Model initialises .* so head\.weight could"):
        sdt.init_(model, RNG)
    assert_same(model, before)


def test_init_takes_a_constructor_that_a_rule_stands_for():
    def rule(module):
        if isinstance(module, nn.Conv2d):
            nn.init.kaiming_normal_(module.weight, mode="fan_out", nonlinearity="relu")

    make = ARCHITECTURES["torchvision resnet"].make
    assert_same(sdt.init_(make(), RNG, rule), sdt.build(make, RNG))
    with pytest.raises(ValueError, match="ResNet initialises"):
        sdt.init_(make(), RNG, lambda module: None)
    make = with_constructor(add_a_mask)
    assert_same(sdt.init_(make(), RNG), sdt.build(make, RNG))


def test_init_refuses_a_rule_that_writes_only_a_part():
    model = nn.ParameterDict({"table": torch.randn(50, 50)})
    with pytest.raises(ValueError, match="nothing initialises table"):
        sdt.init_(model, RNG, lambda module: module["table"][0].zero_())


def test_init_tells_when_it_replaces_a_law_that_was_set_from_outside():
    layer = nn.Linear(64, 64)
    nn.init.normal_(layer.weight, std=0.02)
    with pytest.warns(UserWarning, match="gave weight another law"):
        sdt.init_(layer, RNG)
    with warnings.catch_warnings(action="error"):
        sdt.init_(layer, sd.default_rng(2))
        sdt.init_(nn.Linear(64, 64, device="meta").to_empty(device="cpu"), RNG)
