# Each target installs what it needs: see tools/setup.
export PATH := $(CURDIR)/build/venv/bin:$(PATH)
MAKEFLAGS += --no-print-directory
JOBS := $(shell getconf _NPROCESSORS_ONLN)

.PHONY: all demo test test-c test-python test-bindings bench gpu-check portability fuzz clean
.NOTPARALLEL:

all:
	tools/setup build
	cmake --preset release >/dev/null
	cmake --build build/release --parallel $(JOBS)

# The file takes 4 GB while the demo runs.
demo: all
	build/release/samedraw info
	bash -c 'time build/release/samedraw normal -n 1000000000 --seed 42 -o build/normals.npy'
	cksum build/normals.npy && rm build/normals.npy
	@echo "Any piece of that draw can be read alone. Here are its last three values:"
	build/release/samedraw normal -n 1000000000 --seed 42 --slice 999999997:1000000000

test: test-c test-python test-bindings

test-c:
	tools/setup test
	cmake --preset dev >/dev/null
	cmake --build build/dev --parallel $(JOBS)
	ctest --test-dir build/dev --parallel $(JOBS) --output-on-failure -LE 'large|packaging'
	pytest -q tests/test_*.py tests/samplers tests/cli

test-python: test-c
	pytest -q tests/python
	pytest -q tests/jax_tests

test-bindings: test-c
	tools/test-bindings

bench:
	tools/setup bench
	python bench/run.py --chart docs/speed.svg

gpu-check:
	tools/gpu-check $(STEPS)

portability:
	tools/setup portability
	tools/portability

fuzz:
	tools/setup fuzz
	tools/fuzz 300

clean:
	rm -rf build
