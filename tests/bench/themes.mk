# The themes that we find, against Lichess's; included by tests.mk.

.PHONY: bench-themes
bench-themes: $(BUILD)/chatmate
	@CHATMATE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests:tests/e2e $(PYTHON) tests/e2e/theme_scores.py
