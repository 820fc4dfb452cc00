PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
WEB := npm --prefix web run --silent
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
RELEASE := tests/surface/released/commit
# Each worker starts a site of its own.
IN_PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile

# Python is installed in place. A change to any of these needs the build to run again.
BUILT_FROM := pyproject.toml CMakeLists.txt $(shell find libs/engine proto web \
	\( -name node_modules -o -name dist -o -name tests -o -name __pycache__ \) -prune -o \
	-type f ! -name '*.py' ! -name 'schema.d.ts' -print)

.DEFAULT_GOAL := help
.PHONY: help setup run dev test test-unit test-clustered test-clustered-long test-faults test-faults-long test-failovers test-install test-upgrade test-deploy test-cluster lint format train parts pictures lock release clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-17s %s\n", $$1, $$2 }' Makefile

setup: .venv/.built ## Install and build everything; leaves .venv/bin/outflank

run: setup ## Serve the site. Pass flags as ARGS="--host 0.0.0.0 --port 9000"
	@exec $(BIN)/outflank serve --data .data $(ARGS)

dev: setup .venv/.dev ## Serve the site, and reload it and the services on each edit. Takes ARGS too
	@$(WEB) types >/dev/null
	@exec $(BIN)/python dev/reload.py $(ARGS)

test: setup .venv/.dev ## Run the unit, system and browser tests. Pass pytest flags as ARGS="-k undo"
	@tests/get-chromium
	@tests/get-arm-tools
	$(if $(ARGS),,$(WEB) test)
	$(BIN)/pytest $(if $(ARGS),$(ARGS),$(IN_PARALLEL))

test-unit: setup .venv/.dev ## Run only the quick tests that need no server. Takes ARGS too
	$(if $(ARGS),,$(WEB) test)
	$(BIN)/pytest --quiet -m "not slow" libs services cli $(if $(ARGS),$(ARGS),$(IN_PARALLEL))

NOT_CLUSTERED := test_make_dev or test_serve or test_telemetry or test_learning or test_training or test_explorer or fifty_tournament or test_archive_ or test_collection_store
LEFT_TO_LONG := test_load or test_records or test_site or test_example_bot or test_lost_answers or each_level or test_fair_play or test_overload

test-clustered: setup .venv/.dev ## Run the game and profile tests on clusters of Redis and NATS, with TLS
	$(BIN)/pytest tests/system --clustered -k "not ($(NOT_CLUSTERED) or $(LEFT_TO_LONG))"

test-clustered-long: setup .venv/.dev ## The same, with the tests that ask nothing more of the stores
	$(BIN)/pytest tests/system --clustered -k "not ($(NOT_CLUSTERED))"

test-faults: setup .venv/.dev ## Kill, pause and cut off each part during play. This is the short run
	$(BIN)/pytest tests/faults $(ARGS)

SEEDS ?= 1 2 3 4 5 6 7 8 9 10

test-faults-long: setup .venv/.dev ## The same with 500 faults from each of ten seeds, or of SEEDS="7 8"
	for seed in $(SEEDS); do $(BIN)/pytest tests/faults --faults 500 --seed $$seed $(ARGS) || exit; done

test-failovers: setup .venv/.dev ## Lose Redis's primary 200 times during play. Takes ARGS too
	$(BIN)/pytest tests/faults --failovers 200 --seed 7 $(ARGS)

test-install: setup .venv/.dev ## Install a wheel, and the last commit by git URL, and play on each
	$(BIN)/pytest tests/install

test-upgrade: setup .venv/.dev .venv/.released ## Play while the last release's services run beside today's
	$(BIN)/pytest tests/upgrade $(ARGS)

test-deploy: export PATH := $(PATH):$(CURDIR)/.venv/tools/conda/bin:$(CURDIR)/.venv/tools/debian/usr/bin
test-deploy: setup .venv/.dev ## Check the chart, skaffold.yaml, the alerts and the dashboard
	@$(BIN)/python tests/get-deploy-tools .venv/tools
	$(BIN)/pytest tests/deploy $(ARGS)

test-cluster: setup .venv/.dev ## Install the chart and play. Pass CONTEXT=kubectl's VALUES=images.yaml
	TEST_CONTEXT="$(CONTEXT)" TEST_VALUES="$(VALUES)" $(BIN)/pytest tests/cluster $(ARGS)

lint: setup .venv/.dev ## Run the linters and type checkers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/buf lint proto
	$(BIN)/pytest --quiet tests/surface
	$(BIN)/buf format --diff --exit-code proto
	git ls-files '*.cpp' '*.hpp' | xargs $(BIN)/clang-format --dry-run --Werror
	$(WEB) lint

format: setup .venv/.dev ## Format all code
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	git ls-files '*.cpp' '*.hpp' | xargs $(BIN)/clang-format -i
	$(WEB) format

CHECKPOINTS ?= build/training
WEIGHTS ?= libs/engine/outflank_engine/weights.bin
TRAINER_SOURCES := $(wildcard libs/engine/train/*.cpp) $(filter-out %/bindings.cpp %/casual.cpp,$(wildcard libs/engine/src/*.cpp))

train: build/trainer ## Train the engine's evaluation from nothing; resumes where it was stopped
	build/trainer "$(CHECKPOINTS)" "$(WEIGHTS)" $(ARGS)

build/trainer: $(TRAINER_SOURCES) $(wildcard libs/engine/*/*.hpp libs/engine/src/*/*.hpp)
	@mkdir -p build
	printf '#include "%s"\n' $(TRAINER_SOURCES) | $(CXX) -std=c++20 -pthread -O3 -march=native -ffast-math -Wno-psabi -I. -Ilibs/engine/src -x c++ - -o $@

parts: setup ## After a change to the parts or the packages, rewrite the chart's and skaffold's lists
	$(BIN)/python dev/parts.py

pictures: .venv/.dev ## Draw the icons and the link preview again, while `make dev` runs
	@tests/get-chromium
	$(BIN)/python dev/pictures.py $(ARGS)

lock: ## Pin the dependencies in pyproject.toml again (needs uv)
	$(LOCK) --group build --group dev -o requirements/dev.txt
	$(LOCK) --group build -c requirements/dev.txt -o requirements/build.txt
	$(LOCK) -c requirements/dev.txt -o requirements/run.txt

release: setup .venv/.dev ## At a release: make this commit the one that lint and test-upgrade compare with
	@git diff --quiet HEAD || { echo "Commit your changes first: the release is a commit."; exit 1; }
	$(BIN)/python -m tests.surface.release
	$(BIN)/buf build proto --exclude-source-info --output proto/released.binpb
	git rev-parse HEAD > $(RELEASE)

clean: ## Remove everything that was installed or built, but not your games
	rm -rf .venv build dist web/node_modules

.venv/.installed: requirements/build.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Outflank needs Python 3.11 or newer: try make PYTHON=python3.12")'
	@echo "Installing Python packages"
	@$(PYTHON) -m venv .venv
	@$(PIP) -r requirements/build.txt
	@touch $@

.venv/.dev: requirements/dev.txt .venv/.installed
	@echo "Installing test and lint tools"
	@$(PIP) -r requirements/dev.txt
	@touch $@

.venv/.released: $(RELEASE) | .venv/.installed
	@PYTHON="$(PYTHON)" tests/get-release .venv/released
	@touch $@

.venv/.built: .venv/.installed $(BUILT_FROM)
	@echo "Building the engine, the protos and the site"
	@PATH="$(abspath $(BIN)):$$PATH" $(PIP) --no-deps --no-build-isolation -C build-dir=build/editable --editable .
	@touch $@
