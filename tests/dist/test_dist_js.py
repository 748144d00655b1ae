"""The npm tarball. Its trials are in JavaScript, since they drive Vite and a browser."""

from trials import NPM_TARBALL, ROOT, run


def test_it_installs_and_draws():
    run("node", ROOT / "js/tests/installed.js", NPM_TARBALL)
