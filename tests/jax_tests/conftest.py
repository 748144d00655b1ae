import jax
import pytest
import samedraw as sd
from comparing import Engine

jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_num_cpu_devices", 2)


@pytest.fixture(autouse=True)
def _known_settings():
    sd.set_default_dtype("float32")  # as a program without JAX's x64 mode must
    sd.set_seed(99)
    yield
    sd.set_default_dtype("float64")


@pytest.fixture(params=["threefry", "ars"])
def each_engine(request, monkeypatch):
    monkeypatch.setattr(Engine, "name", request.param)
    sd.set_seed(99, engine=request.param)


@pytest.fixture
def x64():
    with jax.enable_x64(True):
        yield
