# Plain `make` installs nothing. The other targets install what they need: see tools/setup.
export PATH := $(CURDIR)/build/venv/bin:$(PATH)
MAKEFLAGS += --no-print-directory
JOBS := $(shell getconf _NPROCESSORS_ONLN)

.PHONY: all demo check test test-c test-python test-torch test-bindings test-windows dist js page site bench gpu-check portability fuzz clean in-a-clone
.NOTPARALLEL:

all:
	@for tool in cmake $(firstword $(CC)); do command -v $$tool >/dev/null || { \
		echo "$$tool is missing. Install a C compiler and CMake 3.21; on Debian, tools/setup build does." >&2; \
		exit 1; }; done
	cmake --preset release >/dev/null
	cmake --build build/release --parallel $(JOBS)

SAMEDRAW := build/release/samedraw
NORMALS := $(SAMEDRAW) normal --engine ars --seed 42

demo:
	tools/setup build
	@$(MAKE) all
	@$(SAMEDRAW) info
	@printf '\nTen million normals have one checksum, for any instruction set and thread count:\n'
	SAMEDRAW_ISA=portable $(NORMALS) -n 1e7 --format raw --threads 1 | cksum
	$(NORMALS) -n 1e7 --format raw --threads 7 | cksum
	@printf '\nAny piece of a draw can be read alone. These are the last three, made in two ways:\n'
	$(NORMALS) -n 1e7 | tail -n 3
	$(NORMALS) -n 1e7 --slice 9999997:
	@printf '\nSo the end of a draw of a trillion comes at once:\n'
	$(NORMALS) -n 1e12 --slice 999999999997:
	@printf '\nThis is how long it takes to make a billion, and throw them away:\n'
	bash -c 'TIMEFORMAT="%2R seconds"; time $(NORMALS) -n 1e9 --format raw -o /dev/null'

check:
	tools/setup check
	cmake --preset check >/dev/null
	cmake --build build/check --parallel $(JOBS)
	ctest --test-dir build/check --parallel $(JOBS) --output-on-failure -LE large

test: test-c test-python test-torch test-bindings
	@tools/has --report

test-c:
	tools/setup test
	cmake --preset dev >/dev/null
	cmake --build build/dev --parallel $(JOBS)
	ctest --test-dir build/dev --parallel $(JOBS) --output-on-failure -LE 'large|packaging'
	pytest -q tests/test_*.py tests/samplers tests/cli

test-python: test-c
	pytest -q tests/python
	pytest -q tests/tables
	pytest -q tests/jax_tests
	pytest -q tests/numba_tests

test-torch: test-c
	@if tools/has PyTorch; then tools/setup torch && \
		PYTHONPATH=$(CURDIR)/build/torch-site build/torch/bin/python -m pytest -q tests/python/test_torch*.py tests/models; fi

test-bindings: test-c
	tools/test-bindings

# The packages and their trials compile the same files in many folders, so they share a cache.
dist: export PATH := /usr/lib/ccache:$(PATH)
dist: export CCACHE_NOHASHDIR := 1
dist: export CCACHE_SLOPPINESS := locale
dist: in-a-clone
	tools/setup dist
	tools/dist/build
	pytest -q tests/dist

bench:
	tools/setup bench
	OPENBLAS_NUM_THREADS=1 python bench/run.py --chart docs/speed.svg
	[ ! -d build/mkl ] || python bench/versus_mkl.py
	[ ! -d build/torch-site ] || PYTHONPATH=build/torch-site build/torch/bin/python bench/run.py tokens pytorch replay \
		--json build/bench/torch.json
	mkdir -p build/r && R CMD INSTALL --preclean --clean --library=build/r r >/dev/null
	R_LIBS=build/r Rscript bench/r.R build/bench/libsamedraw.a
	$(MAKE) js
	npm ci --prefix bench/js --silent && node bench/js/run.js && node bench/js/one_value.js

gpu-check:
	tools/gpu-check $(STEPS)

js:
	tools/setup js
	cd js && npm pack --silent

page: js
	node js/serve.js

site: in-a-clone js
	tools/setup site
	python -m tools.site

test-windows:
	tools/setup windows
	tools/test-windows

portability:
	tools/setup portability
	tools/portability

fuzz:
	tools/setup fuzz
	tools/fuzz 300

clean:
	rm -rf build dist

in-a-clone:
	@[ -e .git ] || { echo "make $(MAKECMDGOALS) needs a git clone, and this folder is not one" >&2; exit 1; }
