PYTHON ?= python3
BIN := .venv/bin
COG := $(BIN)/cog -I . -P -p 'from scripts.doc_tables import *' --verbosity=1
MDN_DATA := @mdn/browser-compat-data@8.1.9
export PYTHON

.PHONY: run check test pocket playthroughs bench mutants lint format run-packages test-packages

run: run-packages .venv/installed
	$(BIN)/questledger serve $(ARGS)

# Compiling the code and the tests afresh would add ten seconds to every run.
check: export PYTHONDONTWRITEBYTECODE =
check: test-packages lint .venv/installed-mdn
	$(BIN)/pytest -q -n auto --dist worksteal --quick $(ARGS)

test: test-packages lint .venv/installed-mdn
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

pocket: .venv/installed
	$(BIN)/python -m scripts.pocket

playthroughs: .venv/installed-dev
	$(BIN)/python -m tests.playthroughs $(ARGS)

bench: run-packages .venv/installed-dev
	$(BIN)/python -m tests.bench $(ARGS)

mutants: run-packages .venv/installed-dev
	$(BIN)/python -m tests.mutants $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(COG) --check --check-fail-msg='Run make format.' docs/manual/games/*.md

format: .venv/installed-dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(COG) -r docs/manual/games/*.md

run-packages test-packages:
	@scripts/system-packages $(@:-packages=)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Questledger needs Python 3.11 or newer. Try: make run PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/installed

# Data only: tests/test_old_browsers.py checks the site against it.
.venv/installed-mdn: Makefile | $(BIN)/pip test-packages
	npm install --silent --no-save --ignore-scripts --prefix .venv/ $(MDN_DATA)
	@touch $@
