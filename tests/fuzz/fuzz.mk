# The fuzz targets, included by tests.mk. docs/contributors/fuzzing.md has the figures.

FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(notdir $(wildcard tests/fuzz/seeds/*))
FUZZ_CC ?= clang
# Tracing comparisons costs more than it finds, since the dictionaries have the keywords.
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
               -fno-sanitize-coverage=trace-cmp

FUZZ := $(BUILD)/tests/fuzz
FUZZ_PROGRAMS := $(FUZZ_TARGETS:%=$(FUZZ)/fuzz_%)
FUZZ_MAIN := $(FUZZ)/driver.o

# An archive, so that a target takes only what it uses, and a fake stands in for the real thing.
$(FUZZ)/chatmate.a: $(BOT) $(CLI)
	@mkdir -p $(@D)
	$(RM) $@
	$(AR) rcsT $@ $^

FUZZ_STAGED := $(addprefix $(FUZZ)/fuzz_,chat telegram matrix)
$(FUZZ_STAGED): $(FUZZ)/stage.o
$(FUZZ_STAGED): LDLIBS += -Wl,--wrap=store_begin,--wrap=store_commit
$(FUZZ)/fuzz_matrix: $(BUILD)/tests/unit/matrix/fake_http.o

$(FUZZ_PROGRAMS): %: %.o $(FUZZ)/check.o $(FUZZ_MAIN) $(FUZZ)/chatmate.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) -lcmocka $(LDLIBS)

.PHONY: fuzz fuzz-programs soak
test-programs fuzz-programs: $(FUZZ_PROGRAMS)
soak: fuzz

fuzz:
	@deploy/install-packages.sh build test fuzz
	@$(MAKE) --no-print-directory --silent -j$(JOBS) BUILD=$(BUILD)/fuzz CC=$(FUZZ_CC) \
	    CFLAGS='$(FUZZ_CFLAGS)' LDFLAGS=-fsanitize=fuzzer FUZZ_MAIN= fuzz-programs
	$(PYTHON) tests/fuzz/campaign.py $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)
