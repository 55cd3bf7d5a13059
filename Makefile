# `make run` and `make test` need only Python 3.11 or later. They build .venv by themselves.

HOST = 127.0.0.1
PORT = 8000
WORKERS = 1
SHARE = 0

NEW_ENOUGH = import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python3.15 python; do \
	$$python -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$python && break; done)
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST = $(BIN)/pytest --quiet --numprocesses=auto --maxprocesses=4
LOCK = uv pip compile pyproject.toml --quiet --universal --python-version=3.11 \
	--custom-compile-command='make lock'

# A 32-bit Raspberry Pi OS on a 64-bit kernel passes for aarch64, so no marker can leave this out.
INSTALLABLE = if $(BIN)/python -c 'import sys; sys.exit(sys.maxsize < 2**32)'; then cat $<; \
	else grep -v '^psycopg-binary' $<; fi > .venv/requirements.txt

# These depend on the database's locks or its SQL.
ON_BOTH_DATABASES = actions challenges chat daily management moderation play players races realtime release rooms
RUNTIME = .venv/.runtime
DEV = .venv/.dev
NODE = node_modules/.package-lock.json
BUN = benchmarks/fanout/peers/node_modules/.package-lock.json
NODE_IF_ANY = $(if $(shell command -v npm),$(NODE))

.PHONY: help run build messages test test-python test-postgres test-lowest test-frontend test-browser \
	test-other-browsers check format bench soak lock

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-20s %s\n", $$1, $$2}' Makefile

run: $(RUNTIME) ## Serve. SHARE=1 lets in friends anywhere, HOST=0.0.0.0 your network; PORT and WORKERS also work
	@exec $(BIN)/freecell serve --host $(HOST) --port $(PORT) --workers $(WORKERS) \
		$(if $(filter 1 on yes true,$(SHARE)),--share)

build: $(NODE) ## Rebuild frontend/dist. Needs Node; ARGS=--watch rebuilds on each save
	node scripts/build.js $(ARGS)

messages: $(DEV) $(NODE) ## Update and compile the translation catalogs. Needs Node
	FREECELL_DATA_DIR=.venv/data $(BIN)/python -m scripts.messages $(ARGS)

test: test-frontend test-python test-postgres test-browser test-other-browsers ## Run every test that this machine can

test-python: $(DEV) $(NODE_IF_ANY) ## All but the browser's, on SQLite
	$(PYTEST)

test-postgres: $(DEV) ## Those that depend on the database again, on PostgreSQL and Redis
	TEST_DATABASE=postgres $(PYTEST) --ignore-glob='*/test_*_page*.py' --ignore-glob='*/test_pages.py' \
		$(addprefix tests/,$(ON_BOTH_DATABASES))

test-lowest: $(DEV) ## The server, on the lowest versions that pyproject.toml allows. Downloads them
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip install --quiet --python .venv/lowest --resolution lowest-direct \
		--requirements pyproject.toml --editable . 'websockets>=15'
	TEST_SERVER_PYTHON='$(CURDIR)/.venv/lowest/bin/python' $(PYTEST) tests/release/test_programs.py \
		tests/site/test_whole_site.py tests/site/server/test_sockets.py

test-frontend: $(NODE_IF_ANY) ## The pages' modules, in Node
	@if command -v npm >/dev/null; then node --import=tsx --test --test-reporter=spec $$(find tests/frontend -name "*.test.js"); \
	else echo 'SKIPPED tests/frontend: node is not installed: apt install nodejs npm'; \
		test "$$CI" != true; fi

test-browser: $(DEV) $(NODE_IF_ANY) ## The pages, in Chromium
	$(PYTEST) tests/browser

test-other-browsers: $(DEV) ## A short game in Firefox 115 and in WebKit
	$(PYTEST) --dist=loadgroup tests/other_browsers

check: $(DEV) $(NODE) ## Lint, types, import layers, migrations, catalogs, frontend/dist and browser support. Needs Node
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node scripts/build.js --check
	node scripts/check-compatibility.js
	$(BIN)/lint-imports
	FREECELL_DATA_DIR=.venv/data $(BIN)/mypy
	FREECELL_DATA_DIR=.venv/data $(BIN)/freecell makemigrations --check --dry-run
	FREECELL_DATA_DIR=.venv/data $(BIN)/python -m scripts.messages --check

format: $(DEV) $(NODE) ## Format all code, and fix what the linters can
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

bench: $(DEV) $(NODE) $(BUN) ## Measure beside other servers. Needs Node and two idle cores
	$(BIN)/python -m benchmarks.fanout $(ARGS)

soak: $(DEV) ## A million moves through crashes and outages. Needs PostgreSQL and Redis
	$(BIN)/python -m benchmarks.soak $(ARGS)

lock: ## Pin what pyproject.toml asks for. Needs uv; ARGS=--upgrade moves the pins
	$(LOCK) $(ARGS) --output-file=requirements/runtime.txt
	$(LOCK) $(ARGS) --group=dev --constraint=requirements/runtime.txt \
		--output-file=requirements/dev.txt

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo 'FreeCell Live needs Python 3.11 or later.'; exit 1; }
	$(PYTHON) -m venv .venv

$(RUNTIME): requirements/runtime.txt pyproject.toml | $(BIN)/pip
	@echo 'Installing into .venv. This happens once.'
	@$(INSTALLABLE)
	@$(INSTALL) --no-deps --requirement .venv/requirements.txt --editable .
	@touch $@

$(DEV): requirements/dev.txt $(RUNTIME)
	@echo 'Installing the test tools into .venv.'
	@$(INSTALLABLE)
	@$(INSTALL) --no-deps --requirement .venv/requirements.txt
	@touch $@

$(NODE): package-lock.json
	npm ci --no-audit --no-fund

$(BUN): benchmarks/fanout/peers/package-lock.json
	npm ci --no-audit --no-fund --prefix benchmarks/fanout/peers
