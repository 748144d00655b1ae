name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # On Windows, CMake, pip and Cargo all choose MSVC.
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.13"

      # One command a step, since PowerShell carries on after a command fails.
      - if: runner.os == 'Linux'
        run: tools/setup check
      - run: cmake --preset check
      - run: cmake --build build/check --config Release --parallel 4
      - run: ctest --test-dir build/check -C Release --parallel 4 --output-on-failure --no-tests=error -LE large

      - run: python -m pip install ".[jax]" hypothesis ml_dtypes pytest
        env:
          SAMEDRAW_JAX: "1"
      - run: python -m pytest tests/python/test_known_answers.py tests/python/test_samplers.py
      - run: python -m pytest tests/jax_tests/test_compiled_guide.py tests/jax_tests/test_compiled_samplers.py

      - run: cargo test --locked --all-features
