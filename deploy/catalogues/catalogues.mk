# The translations, included by the top Makefile. docs/contributors/translating.md is their manual.

PO_DIR := bot/chat/text/po
PO_FILES := $(sort $(wildcard $(PO_DIR)/*.po))
PO_COMPILER := $(BUILD)/po/compile
PO_COMPILER_SOURCES := $(wildcard deploy/catalogues/*.c) store/scratch.c \
                       $(addprefix bot/base/,buffer.c text.c text_key.c)

# It runs during the build, so it takes none of the product's flags.
CC_FOR_BUILD ?= cc
$(PO_COMPILER): $(PO_COMPILER_SOURCES) $(wildcard deploy/catalogues/*.h) \
                $(addprefix bot/chat/text/,phrases.def opening_names.def phrases.h catalogue.h)
	@mkdir -p $(@D)
	$(CC_FOR_BUILD) $(PROJECT_FLAGS) -o $@ $(PO_COMPILER_SOURCES) -lgettextpo -lutf8proc

$(BUILD)/po/catalogues.c: $(PO_COMPILER) $(PO_FILES) $(wildcard $(PO_DIR))
	for file in $(PO_FILES); do msgfmt --check -o /dev/null "$$file" || exit; done
	$(PO_COMPILER) $(PO_FILES) >$@.part && mv $@.part $@

$(BUILD)/po/catalogues.o: $(BUILD)/po/catalogues.c
	$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -Wno-parentheses -c -o $@ $<

# After a change to phrases.def: brings the template and every translation up to date.
.PHONY: po
po: $(PO_COMPILER)
	$(PO_COMPILER) --template >$(PO_DIR)/chatmate.pot
	for file in $(PO_FILES); do \
	    msgmerge --quiet --update --backup=none --previous "$$file" $(PO_DIR)/chatmate.pot || exit; \
	done
