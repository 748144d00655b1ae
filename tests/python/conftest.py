import pytest
import samedraw as sd


@pytest.fixture(autouse=True)
def _usual_settings():
    threads = sd.get_threads()
    yield
    sd.set_default_dtype("float64")
    sd.set_threads(threads)
