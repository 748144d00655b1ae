# Builds and tries the packages, and keeps them with the run. It publishes nothing.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  dist:
    runs-on: ubuntu-24.04
    container: debian:13
    timeout-minutes: 60
    steps:
      # Without git, the checkout would be a plain download, and `make dist` packs a commit.
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git make
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0 # Cargo cannot install from a shallow clone
          persist-credentials: false
      # The folder belongs to the runner's user, and the container runs as root.
      - run: chown -R root:root .
      - run: make dist
        env:
          SAMEDRAW_FILES_URL: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.sha }}
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: dist
          path: dist/

  wheels:
    needs: dist
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: dist
          path: dist
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.13"
      - run: python -m pip install cibuildwheel==4.3.5
      # From the sdist, whose README is the one for registries. pyproject.toml has the settings.
      - run: python -m cibuildwheel --output-dir wheelhouse dist/samedraw-*[0-9].tar.gz
        shell: bash
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: wheel-${{ matrix.os }}
          path: wheelhouse/*.whl
