# Commands in a database of a million games; included by tests.mk.

.PHONY: bench-million
bench-million: $(BUILD)/chatmate
	@CHATMATE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests:tests/e2e $(PYTHON) tests/bench/million.py
