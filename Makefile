# Paths are relative, so the checkout may live in a folder of any name.
PYTHON ?= python3
RUN := .venv/bin/python

.PHONY: play demo test lint sheets pictures bench bench-full app app-windows test-windows

play: .venv/for-play
	$(RUN) main.py

demo: .venv/for-play
	rm -rf build/demo
	$(RUN) main.py arena eletrika --bots medium,easy --games 10 --seed 1 --records build/demo
	$(RUN) main.py render build/demo/game-001.json table.png

test: .venv/for-work
	$(RUN) -m pytest -q -n auto

lint: .venv/for-work
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	$(RUN) -m mypy
	$(RUN) -c "from importlinter.cli import lint_imports_command as lint; lint()"

sheets: .venv/for-work
	$(RUN) -m gallery sheets

pictures: .venv/for-work
	$(RUN) -m gallery readme

bench: .venv/for-bench
	$(RUN) -m benchmarks

# Takes hours. If it is stopped, it carries on from benchmarks/results/.
bench-full: .venv/for-bench
	$(RUN) -m benchmarks.engine
	$(RUN) -m benchmarks.strength full
	$(RUN) -m benchmarks.strength report
	$(RUN) -m benchmarks.strength ratings
	$(RUN) -m benchmarks.eletrika_balance --games 400
	$(RUN) -m benchmarks.eletrika_bots
	$(RUN) -m benchmarks.coach full
	$(RUN) -m benchmarks.lessons
	$(RUN) -m benchmarks.solo
	$(RUN) -m benchmarks.challenges
	$(RUN) -m benchmarks.soak
	$(RUN) -m benchmarks.net_soak
	$(RUN) -m benchmarks.net_load
	$(RUN) -m benchmarks.monkey
	$(RUN) -m benchmarks.double_clicks

# docs/building.md lists the system packages that these need, and each names those that it misses.
app app-windows: .venv/for-app
	$(RUN) -m shipping $@

test-windows: .venv/for-app
	$(RUN) -m shipping $@ $(TESTS)

.venv/for-play: requirements.txt
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Megawatt needs Python 3.11 or newer.')"
	test -x $(RUN) || $(PYTHON) -m venv .venv
	$(RUN) -m pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

.venv/for-work: .venv/for-play pyproject.toml
	$(RUN) -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	touch $@

.venv/for-bench: .venv/for-play pyproject.toml
	$(RUN) -m pip install --quiet --disable-pip-version-check -e ".[bench]"
	touch $@

.venv/for-app: .venv/for-work
	$(RUN) -m pip install --quiet --disable-pip-version-check -e ".[app]"
	touch $@
