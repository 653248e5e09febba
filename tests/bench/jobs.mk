# Waits for the engines when many ask at once; included by tests.mk.

.PHONY: bench-jobs
bench-jobs: $(BUILD)/chatmate
	@CHATMATE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests:tests/e2e $(PYTHON) tests/bench/jobs.py
