"""With ids, each layout gets the numbers that docs/torch.md defines, as plain draws give them."""

import itertools

import numpy as np
import pytest
import samedraw as sd

torch = pytest.importorskip("torch")
import samedraw.torch as sdt
from torch import distributions, nn
from torch.nn import functional as F

IDS = [7, 2**63 + 1, 0]
each_engine = pytest.mark.parametrize("seeded", [sd.default_rng, sd.State])


def in_scope(work, ids=IDS, rng=None, **layout):
    with sdt.scope(rng or sd.default_rng(1), ids, **layout):
        return work()


@each_engine
@pytest.mark.parametrize("rows", [1, 4])
@pytest.mark.parametrize("batch_dim", [0, 1, 2, -1])
def test_each_sample_has_its_rows_together_on_the_batchs_axis(batch_dim, rows, seeded):
    own, shape = [2, 5, 7], [2, 5, 7]
    own[batch_dim], shape[batch_dim] = rows, rows * len(IDS)
    means = torch.arange(np.prod(shape), dtype=torch.float32).reshape(shape)
    rng, twin = seeded(1), seeded(1)
    got = in_scope(lambda: (torch.rand(shape), torch.normal(means)), rng=rng, batch_dim=batch_dim)

    first, second = twin.fork(), twin.fork()
    uniforms = [first.derive(i).random(out=torch.empty(own)) for i in IDS]
    normals = [
        second.derive(i).normal(mean, out=torch.empty(own))
        for i, mean in zip(IDS, means.split(rows, batch_dim), strict=True)
    ]
    assert torch.equal(got[0], torch.cat(uniforms, batch_dim))
    assert torch.equal(got[1], torch.cat(normals, batch_dim))
    assert rng == twin


def test_a_draw_with_too_few_axes_has_the_batch_first():
    assert torch.equal(
        in_scope(lambda: torch.rand(3), batch_dim=1), in_scope(lambda: torch.rand(3))
    )


@each_engine
@pytest.mark.parametrize("ids", [IDS, [1, 2], []])
def test_a_draw_without_the_batch_is_shared(ids, seeded):
    weights = torch.tensor([1.0, 2, 3, 4])
    rng, twin = seeded(1), seeded(1)
    with sdt.scope(rng, ids):
        for shape in ((), (1,), (5, 7), (1, 3, 2)):
            assert torch.equal(torch.randn(shape), twin.fork().normal(out=torch.empty(shape)))
        assert torch.randperm(6).tolist() == twin.fork().permutation(6).tolist()
        assert weights.multinomial(3).tolist() == twin.fork().choice(4, 3, False, weights).tolist()
        share = distributions.Beta(2.0, 3.0).sample()
        assert share == np.float32(twin.fork().dirichlet([2, 3])[0])
    assert rng == twin


def test_a_batch_on_an_axis_that_the_scope_was_not_told_of_is_refused():
    rng = sd.default_rng(1)
    with pytest.raises(ValueError, match="batch_dim=1"):
        in_scope(lambda: torch.rand(5, 3, 4), rng=rng)
    assert rng.counter == 0


@each_engine
@pytest.mark.parametrize(
    ("ids", "batch_dim", "shape"),
    [
        (IDS, 0, (3, 2, 4, 5)),
        (IDS, 0, (6, 5)),
        (IDS, 0, (3,)),
        (IDS, 1, (4, 3, 5)),
        (IDS, 1, (4, 6)),
        (IDS, 0, (2, 5)),
        (None, 0, (2, 4, 5)),
        (None, 0, (5,)),
        (None, 0, ()),
    ],
)
def test_a_ragged_draw_has_a_state_for_each_line(ids, batch_dim, shape, seeded):
    rng, twin = seeded(1), seeded(1)
    got = in_scope(lambda: torch.randn(shape), ids, rng, batch_dim=batch_dim, ragged=True)

    call, method = twin.fork(), "inversion" if seeded is sd.State else None
    rows = shape[batch_dim] // len(ids) if ids and shape[batch_dim] % len(ids) == 0 else None
    for index in itertools.product(*map(range, shape)):
        address = list(index) or [0]
        if rows:
            sample, address[batch_dim] = divmod(index[batch_dim], rows)
            address.insert(0, ids[sample])
        line = call.derive(*address[:-1]) if address[:-1] else call.copy()
        assert got[index] == line.normal(size=address[-1] + 1, dtype="float32", method=method)[-1]
    assert rng == twin


def grid(shape):
    """Values from 0 to 1 that depend on their indices alone."""
    return sum(torch.meshgrid(*map(torch.arange, shape), indexing="ij")).add(1).div(1000)


RAGGED = {
    "rand": torch.rand_like,
    "rand bf16": lambda x: torch.rand_like(x, dtype=torch.bfloat16),
    "randint": lambda x: torch.randint_like(x, 1000),
    "normal": lambda x: torch.normal(x, 2.0),
    "bernoulli": lambda x: torch.bernoulli(x + 0.3),
    "log_normal_": lambda x: x.log_normal_(),
    "poisson": lambda x: torch.poisson(100 * x),
    "gamma": lambda x: distributions.Gamma(x + 1, 1).sample(),
    "beta": lambda x: distributions.Beta(x + 1, 2).sample(),
    "categorical": lambda x: distributions.Categorical(torch.stack([x, x * x, x], -1)).sample(),
    "dropout": lambda x: F.dropout(x, 0.5),
    "stochastic_round": lambda x: sdt.stochastic_round(x, torch.bfloat16),
}


@each_engine
@pytest.mark.parametrize("operation", RAGGED.values(), ids=RAGGED)
def test_padding_changes_no_value_of_a_ragged_draw(operation, seeded):
    def draw(*shape):
        return in_scope(lambda: operation(grid(shape)), rng=seeded(1), ragged=True)

    padded = draw(3, 9, 70)
    for steps, width in np.random.default_rng(1).integers(1, [9, 70], (3, 2)).tolist():
        assert torch.equal(draw(3, steps, width), padded[:, :steps, :width])


def attend(x):
    return F.scaled_dot_product_attention(*[x[:, None]] * 3, dropout_p=0.5, is_causal=True)


def steps_first(layer):
    return lambda x: layer(x.transpose(0, 1)).transpose(0, 1)


def packed(layer):
    def run(x):
        lengths = (x[:, 0, 0] * 1000).long() % 4 + 1
        data = nn.utils.rnn.pack_padded_sequence(x, lengths, True, enforce_sorted=False)
        return layer(data)[1].transpose(0, 1)

    return run


def made(layer, *args, **keywords):
    with torch.random.fork_rng():
        return layer(*args, **keywords, dtype=torch.float64)


LSTM = made(nn.LSTM, 4, 4, 3, dropout=0.5, batch_first=True, proj_size=2, bidirectional=True)
ATTENTION = made(nn.MultiheadAttention, 4, 2, 0.5)
ENCODER = made(nn.TransformerEncoderLayer, 4, 2, 8, 0.5)
RNN = made(nn.RNN, 4, 4, 2, dropout=0.5)

# Each takes and gives the batch first. In a batch of 4, every axis is as long as the batch.
LAYERS = {
    "lstm": lambda x: LSTM(x)[0],
    "rnn": steps_first(lambda x: RNN(x)[0]),
    "packed gru": packed(made(nn.GRU, 4, 4, 2, dropout=0.5)),
    "multihead attention": steps_first(lambda x: ATTENTION(x, x, x)[0]),
    "encoder layer": steps_first(ENCODER),
    "encoder layer, batch first": made(nn.TransformerEncoderLayer, 4, 2, 8, 0.5, batch_first=True),
    "attention": attend,
    "categorical": lambda x: distributions.Categorical(logits=x).sample((4,)).transpose(0, 1),
    "labels": lambda x: distributions.Categorical(torch.ones(90)).sample((len(x),)),
    "posterior": lambda x: distributions.Normal(x, 1).rsample((4,)).transpose(0, 1),
    "posterior's samples": lambda x: distributions.Beta(x, 1).sample((7,)).transpose(0, 1),
    "prior": lambda x: distributions.Normal(torch.zeros(4), 1).rsample((len(x),)),
    "beams": lambda x: x.flatten(0, 1).multinomial(2).unflatten(0, (len(x), -1)),
}
X = torch.from_numpy(sd.default_rng(2).random((4, 4, 4)))


@pytest.mark.filterwarnings("ignore:LSTM with projections")
@pytest.mark.parametrize("ragged", [False, True])
@pytest.mark.parametrize("layer", LAYERS.values(), ids=LAYERS)
def test_pytorchs_layers_need_no_hint(layer, ragged):
    def run(ids, seed=1):
        return in_scope(lambda: layer(X[ids]), ids, sd.default_rng(seed), ragged=ragged)

    whole = run([0, 1, 2, 3])
    assert not torch.equal(whole, run([0, 1, 2, 3], seed=2))
    for ids in ([3, 0, 2, 1], [2, 1], [3]):
        torch.testing.assert_close(run(ids), whole[ids])


def test_a_categorical_takes_the_scopes_axis():
    def tokens(logits, **layout):
        return in_scope(distributions.Categorical(logits=logits).sample, **layout)

    assert torch.equal(tokens(X[:3].transpose(0, 1), batch_dim=1).T, tokens(X[:3]))


def test_a_compiled_transformer_layer_finds_its_batch():
    torch.compiler.reset()
    model = nn.Sequential(ENCODER)
    compiled = torch.compile(model, fullgraph=True, backend="aot_eager")
    expected = in_scope(lambda: model(X[:, :2]), [5, 6], ragged=True)
    torch.testing.assert_close(in_scope(lambda: compiled(X[:, :2]), [5, 6], ragged=True), expected)


def test_padding_changes_nothing_in_ragged_attention():
    whole = in_scope(lambda: attend(X[:3]), ragged=True)
    torch.testing.assert_close(in_scope(lambda: attend(X[:3, :2]), ragged=True), whole[:, :, :2])


@pytest.mark.parametrize("kind", [nn.LSTM, nn.GRU, nn.RNN])
@pytest.mark.parametrize("batch_first", [False, True])
def test_a_recurrent_layer_computes_what_pytorchs_does(kind, batch_first):
    layer = made(kind, 4, 5, 3, dropout=1e-15, batch_first=batch_first, bidirectional=True)
    data = nn.utils.rnn.pack_sequence([X[0], X[1, :1], X[2, :3]], enforce_sorted=False)
    for x in (X[:3] if batch_first else X[:, :3], data):
        got, expected = in_scope(lambda x=x: layer.train()(x)), layer.eval()(x)
        torch.testing.assert_close(got, expected)
