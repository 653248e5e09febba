# The manual's pictures, included by tests.mk.

.PHONY: pictures
pictures: $(BUILD)/chatmate
	@deploy/install-packages.sh test
	@CHATMATE_BUILD=$(abspath $(BUILD)) FONT_DIR=$(FONT_DIR) PYTHONPATH=tests:tests/e2e \
	    $(PYTHON) -m manual.pictures $(PICTURES)
