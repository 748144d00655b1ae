"""`sample_logits` from Python: its arguments, its results, and what becomes of the generators."""

import signal
import subprocess
import sys
import threading

import ml_dtypes
import numpy as np
import pytest
import samedraw as sd
from reference import ars, pcg32, threefry, tokens
from test_interrupts import signal_after

LOGITS = sd.default_rng(0).normal(scale=2, size=(6, 600))
SETTINGS = {
    "temperature": [1, 0, 0.7, 2, 1, 0.5],
    "top_k": [0, 5, 40, 0, 0, 300],
    "top_p": [1, 1, 0.9, 0.5, 1, 0.99],
    "min_p": [0, 0, 0, 0, 0.1, 0.01],
}


def settings_of(row):
    return {name: values[row] for name, values in SETTINGS.items()}


def mixed_generators():
    chains = sd.default_rng(5).split(3)
    return [sd.PCG32(1), sd.PCG32(2), sd.State(3), sd.default_rng(4), chains[2], chains[0]]


def test_the_published_example():
    rng = sd.PCG32.stream(0, "sample")
    token, logprob = rng.sample_logits([1, 3, 2, 3, -1], top_k=3, top_p=0.8, logprobs=True)
    assert (type(token), token, round(logprob, 5)) == (int, 3, -0.92487)


@pytest.mark.parametrize("row", range(len(LOGITS)))
def test_each_engine_agrees_with_the_reference(row):
    for twin in ars.State.seeded(row), threefry.State(row), pcg32.Pcg32.seeded(row):
        rng = (sd.PCG32 if isinstance(twin, pcg32.Pcg32) else sd.State).parse(str(twin))
        wanted = tokens.next_tokens(twin, 3, LOGITS[row].tolist(), **settings_of(row))
        assert [rng.sample_logits(LOGITS[row], **settings_of(row)) for _ in wanted] == wanted
        assert str(rng) == str(twin)


@pytest.mark.parametrize(
    "make",
    [
        mixed_generators,
        lambda: sd.default_rng(1).split(6),
        lambda: sd.State(1).split(9)[[8, 1, 1, 4, 8, 0]],
        lambda: [sd.PCG32(1), sd.State(2)] * 3,
        lambda: [(chains := sd.State(1).split(3))[0], *chains, chains[1], chains[0]],
    ],
)
def test_a_row_of_a_batch_gets_what_it_would_alone(make):
    together, alone = make(), make()
    ids, logprobs = sd.sample_logits(LOGITS, **SETTINGS, logprobs=True, rngs=together)
    assert (ids.dtype, logprobs.dtype) == (np.int64, np.float64)
    for row, rng in enumerate(alone):
        found = rng.sample_logits(LOGITS[row], **settings_of(row), logprobs=True)
        assert found == (ids[row], logprobs[row])
    assert together == alone


def test_the_module_draws_from_the_scope_or_the_global_state():
    twin = sd.State(7)
    wanted = [twin.sample_logits(LOGITS[0]) for _ in range(2)]
    with sd.using(rng := sd.State(7)):
        assert [sd.sample_logits(LOGITS[0]) for _ in wanted] == wanted
    sd.set_seed(7)
    assert [sd.sample_logits(LOGITS[0]) for _ in wanted] == wanted
    assert rng == twin == sd.get_state()


def test_a_batch_of_one_row_needs_one_state_and_keeps_its_axis():
    assert sd.State(1).sample_logits(LOGITS[:1]).tolist() == [sd.State(1).sample_logits(LOGITS[0])]
    assert sd.sample_logits(LOGITS[:0], rngs=[]).shape == (0,)


@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16, ">f4", np.int8])
@pytest.mark.parametrize("order", "CF")
def test_a_type_gives_what_its_values_give(dtype, order):
    narrow = LOGITS.astype(dtype, order)
    found, wanted = (
        sd.default_rng(1).split(6).sample_logits(logits, **SETTINGS, logprobs=True)
        for logits in (narrow, narrow.astype(np.float64))
    )
    assert np.array_equal(found, wanted)


def test_a_bad_row_is_named_and_no_state_moves():
    logits = LOGITS.copy()
    logits[4, 17] = np.nan
    rngs = mixed_generators()
    with pytest.raises(ValueError, match=r"logits\[4, 17\] must be finite or -inf") as caught:
        sd.sample_logits(logits, rngs=rngs)
    assert (caught.value.parameter, caught.value.element) == ("logits", (4, 17))
    assert rngs == mixed_generators()


def test_with_statuses_a_bad_row_fails_alone():
    logits = LOGITS.copy()
    logits[0, 0], logits[2] = np.inf, -np.inf
    chains, twins = sd.State(1).split(6), sd.State(1).split(6)
    ids, statuses = chains.sample_logits(logits, top_p=[1, 1, 1, 1, 1.5, 1], statuses=True)
    bad = {0: sd.RowStatus.BAD_LOGIT, 2: sd.RowStatus.ALL_MASKED, 4: sd.RowStatus.BAD_TOP_P}
    assert statuses.tolist() == [bad.get(row, sd.RowStatus.OK) for row in range(6)]
    assert ids.tolist() == [-1 if i in bad else twins[i].sample_logits(logits[i]) for i in range(6)]
    assert chains == twins


@pytest.mark.parametrize("name", SETTINGS)
def test_each_setting_has_its_status(name):
    token, status = sd.State(1).sample_logits([0, 1], **{name: -2}, statuses=True)
    assert (token, status.name) == (-1, f"BAD_{name.upper()}")
    assert status.message.startswith(f"{name} must be")


@pytest.mark.parametrize(
    "call, error, cause",
    [
        (lambda rng: rng.sample_logits(LOGITS), ValueError, "6 rows for 1 generator"),
        (lambda rng: rng.sample_logits(LOGITS[None]), ValueError, "one axis, or two"),
        (lambda rng: rng.sample_logits([]), ValueError, "from 1 to 2\\^24"),
        (lambda rng: rng.sample_logits([0, 1], top_k=[1, 2]), ValueError, "one for each row"),
        (lambda rng: rng.sample_logits([0, 1], top_k="all"), TypeError, "top_k"),
        (lambda rng: rng.sample_logits(["a"]), TypeError, "logits"),
        (lambda rng: rng.sample_logits(np.ma.array([0, 1], mask=[0, 1])), TypeError, "logits"),
        (lambda rng: rng.sample_logits([0, 1], logprobs=5), TypeError, "logprobs"),
        (lambda rng: sd.sample_logits(LOGITS[:2], rngs=[rng, 3]), TypeError, "only generators"),
    ],
)
def test_bad_arguments_are_refused(call, error, cause):
    with pytest.raises(error, match=cause):
        call(rng := sd.State(1))
    assert rng == sd.State(1)


def test_an_interrupt_moves_no_generator():
    rngs = [sd.PCG32(seed) for seed in range(20_000)]
    logits = np.broadcast_to(LOGITS.ravel().repeat(50), (len(rngs), 180_000))
    with pytest.raises(KeyboardInterrupt), signal_after(0.05, signal.default_int_handler):
        sd.sample_logits(logits, rngs=rngs)
    assert rngs == [sd.PCG32(seed) for seed in range(20_000)]


def test_threads_that_share_a_generator_never_share_a_draw():
    logits, shared, twin, found = np.zeros(50_000), sd.default_rng(1), sd.default_rng(1), []

    def work():
        found.extend([shared.sample_logits(logits) for _ in range(200)])

    threads = [threading.Thread(target=work) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(found) == sorted(twin.sample_logits(logits) for _ in range(600))
    assert shared == twin


def test_categorical_with_a_row_for_each_value_needs_no_table_of_them_all():
    script = """if True:
        import resource, numpy, samedraw
        logits = numpy.broadcast_to(numpy.zeros(50_000, "f4"), (400, 50_000))
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        samedraw.set_threads(2)
        for rng in samedraw.PCG32(1), samedraw.default_rng(1).split(400):
            assert rng.categorical(logits).shape == (400,)
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / before)"""
    growth = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert float(growth) < 1.2  # the table would take 320 MB


@pytest.mark.parametrize("make", [sd.default_rng, sd.State, sd.PCG32])
def test_the_settings_that_clients_send(make):
    def tokens(**settings):
        rng = make(1)
        return [rng.sample_logits([1, 3, 2, 3], **settings) for _ in range(50)], rng

    assert tokens(top_p=0) == ([1] * 50, tokens()[1])
    assert tokens(top_k=-1) == tokens(top_k=None) == tokens()
    assert tokens(temperature=None, top_p=None, min_p=None) == tokens()


def test_none_for_one_row_of_a_batch():
    def tokens(top_k):
        return sd.default_rng(1).split(40).sample_logits(np.zeros((40, 9)), top_k=top_k).tolist()

    assert tokens([None, 1] * 20) == tokens([0, 1] * 20)
