import pytest

pytest.register_assert_rewrite("trials")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "PYTHONPATH", "R_LIBS", "SAMEDRAW_JAX", "CARGO_TARGET_DIR", "MAKEFLAGS":
        monkeypatch.delenv(name, raising=False)
    # With these, ccache sees that the trials compile the same files. Go gives each a random seed.
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("CCACHE_BASEDIR", str(tmp_path))
    monkeypatch.setenv("CCACHE_IGNOREOPTIONS", "-frandom-seed=*")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
