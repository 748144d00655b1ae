import sys
from pathlib import Path


def pytest_addoption(parser):
    parser.addoption("--site", help="the folder that holds the build of samedraw to test")
    parser.addoption("--stand-ins", action="store_true", help="use host/ for CuPy and PyTorch")


def pytest_configure(config):
    if site := config.getoption("--site"):
        sys.path.insert(0, site)
        # An editable install, which has no CUDA, would be found first.
        sys.meta_path[:] = [f for f in sys.meta_path if "samedraw" not in type(f).__module__]
    if config.getoption("--stand-ins"):
        sys.path.insert(0, str(Path(__file__).parent / "host"))
