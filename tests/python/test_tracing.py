"""The hook through which a tracer takes calls over, and the refusal of other tracers."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import samedraw as sd
from samedraw import _core, _scopes, _tracing


class Recorder:
    def sample(self, *arguments):
        return arguments

    def call(self, operation, *arguments, **_):
        return (operation.__name__, *arguments)


@pytest.fixture
def set_hook():
    before = _tracing.set_hook(None)
    yield _tracing.set_hook
    _tracing.set_hook(before)


def test_a_tracer_gets_calls_on_placeholders_as_given_and_no_state_moves(set_hook):
    rng, chains = sd.State(1)._as_placeholder(), sd.State(1).split(2)._as_placeholder()
    unchecked = object()
    with sd.using(rng):
        set_hook(lambda source: Recorder())
        assert sd.random(dtype="f8") == (_scopes.CURRENT, "random", None, "f8", None, ())
        assert sd.set_seed(3) == ("set_seed", 3)
    assert rng.gamma(unchecked, size=3) == (rng, "gamma", 3, None, None, (unchecked, 1.0))
    assert chains.integers(5, endpoint=True)[1:] == ("integers/endpoint", None, None, None, (0, 5))
    assert rng.split(4) == ("split", rng, 4)
    assert rng.permutation(4) == ("permutation", rng, 4, 0)
    assert (rng.counter, chains.counters.tolist()) == (0, [0, 0])


def test_a_plain_call_asks_no_hook_and_a_hook_that_declines_changes_nothing(set_hook):
    asked = []
    set_hook(asked.append)
    expected = sd.State(1).random()
    assert not asked
    assert sd.State(1)._as_placeholder().random() == expected
    assert len(asked) == 1


def test_counters_are_given_back_unless_someone_has_drawn_since():
    rng = sd.State(1, counter=2)
    with sd.using(rng):
        assert _scopes.CURRENT._resolve() is rng

    def fail_after(work):
        work()
        raise LookupError

    def reserve_before_another_thread_draws():
        rng._reserve(5)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(rng.random).result()

    with pytest.raises(LookupError):
        _core.whole(fail_after, lambda: (rng._reserve(5), rng.normal()))
    assert rng.counter == 2
    with pytest.raises(LookupError):
        _core.whole(fail_after, reserve_before_another_thread_draws)
    assert (rng._reserve(5).tolist(), rng.counter) == ([[1, 8]], 13)


@pytest.mark.parametrize("imports", ["jax samedraw", "samedraw jax", "samedraw.jax"])
def test_jax_cannot_freeze_a_draw_whatever_was_imported(imports):
    script = Path(__file__).with_name("trace_scenarios.py")
    subprocess.run([sys.executable, script, *imports.split()], check=True, timeout=300)
