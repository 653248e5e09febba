# The tests and linters, included by the top Makefile.

PYTHON ?= /usr/bin/python3
C_SOURCES := $(call files_under,$(PRODUCT) deploy,*.c)
C_TESTS := $(call files_under,tests,*.c)
C_HEADERS := $(call files_under,$(PRODUCT) deploy tests,*.h)

# Each test_NAME.c under tests/unit/LAYER/ is a program, linked with no more than its layer may use.
unit_tests = $(patsubst %.c,$(BUILD)/%,$(call files_under,tests/unit/$(1),test_*.c))
$(call unit_tests,rules): $(RULES)
$(call unit_tests,render): $(RENDER) $(RULES)
$(call unit_tests,bot/engine): $(ENGINE) $(RULES)
$(call unit_tests,store): $(STORE)
$(filter-out $(call unit_tests,bot/engine),$(call unit_tests,bot)): $(BOT)
$(BUILD)/tests/unit/bot/chat/test_transcripts: \
    $(addprefix $(BUILD)/tests/unit/bot/chat/,conversation.o verbs.o)
$(call unit_tests,bot/telegram): private override LDFLAGS += -Wl,--wrap=http_start
$(BUILD)/tests/unit/bot/service/test_watching: private override LDFLAGS += \
    -Wl,--wrap=clock_steady,--wrap=store_free_megabytes
$(BUILD)/tests/unit/bot/telegram/test_inline_edit: private override LDFLAGS += \
    -Wl,--wrap=clock_steady,--wrap=clock_wall
$(BUILD)/tests/unit/bot/chat/test_transcripts: private override LDFLAGS += \
    -Wl,--wrap=built_in_puzzles
$(call unit_tests,matrix): $(filter-out %/net/http.o,$(BOT)) $(BUILD)/tests/unit/matrix/fake_http.o
$(call unit_tests,*): %: %.o
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka $(LDLIBS)

include tests/bench/engine.mk
include tests/bench/million.mk
include tests/bench/jobs.mk
include tests/bench/speed.mk
include tests/bench/themes.mk
include tests/bench/review.mk
include tests/bench/puzzles.mk
include tests/bench/paced/paced.mk
include tests/fuzz/fuzz.mk
include tests/manual/manual.mk
include tests/sim/sim.mk
.PHONY: test test-programs lint
test-programs: $(BUILD)/chatmate $(call unit_tests,*) $(BUILD)/tests/load/heap_probe.so

$(BUILD)/tests/load/heap_probe.so: tests/load/heap_probe.c
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) -shared -fPIC -pthread -o $@ $<

# Tests spend much of their time waiting, so three run at once even on two cores.
# PYTEST_FLAGS='-k forfeit -x' picks tests.
TEST_JOBS ?= 3
test:
	@deploy/install-packages.sh build test
	@$(MAKE) --no-print-directory --silent -j$(JOBS) test-programs
	CHATMATE_BUILD=$(abspath $(BUILD)) $(PYTHON) -m pytest -c tests/pytest.ini tests \
	    -n $(TEST_JOBS) --dist loadfile $(PYTEST_FLAGS)

# The long versions of the tests: a few hours.
.PHONY: soak soak-load soak-memory
soak: soak-load soak-memory
# It resumes. With LOAD_MINUTES, it begins no new piece after that time.
LOAD_KILLS ?= 5000
soak-load: $(BUILD)/chatmate
	CHATMATE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests:tests/e2e $(PYTHON) -m load.soak \
	    $(LOAD_KILLS) $(LOAD_MINUTES)
soak-memory:
	CHATMATE_SOAK=1 $(MAKE) --no-print-directory test TEST_JOBS=0 PYTEST_FLAGS='-s -k memory_is_flat'

lint:
	@deploy/install-packages.sh build test lint
	@$(MAKE) --no-print-directory lint-format lint-tidy lint-python lint-shell lint-types

.PHONY: format lint-format lint-tidy lint-python lint-shell lint-types
format:
	@clang-format -i $(C_SOURCES) $(C_TESTS) $(C_HEADERS)

lint-format:
	@clang-format --dry-run --Werror $(C_SOURCES) $(C_TESTS) $(C_HEADERS)

# The analyzer's default budget of paths would make CI take too long. wchar_t is made unsigned, as
# on arm64; gcc has no option for that.
lint-tidy:
	@printf '%s\n' $(C_SOURCES) $(C_TESTS) | xargs -P $(JOBS) -I FILE \
	    clang-tidy --quiet FILE -- $(PROJECT_FLAGS) -fno-caret-diagnostics \
	    -Xclang -analyzer-config -Xclang max-nodes=50000 \
	    -Xclang -fwchar-type=int -Xclang -fno-signed-wchar

lint-python:
	flake8 tests

lint-shell:
	shellcheck .ci/run deploy/debian/postinst $(call files_under,deploy tests,*.sh)

# A whole build, because some warnings come only from the optimiser. Then a quick pass with char
# unsigned, as on arm64.
lint-types:
	@$(MAKE) --no-print-directory --silent -j$(JOBS) BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' all
	@printf '%s\n' $(C_SOURCES) | xargs -P $(JOBS) -n 20 \
	    $(CC) $(PROJECT_FLAGS) -Werror -funsigned-char -fsyntax-only
