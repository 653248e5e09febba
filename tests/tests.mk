# The tests and linters, included by the top Makefile.

PYTHON ?= /usr/bin/python3
C_SOURCES := $(wildcard rules/*.c render/*.c store/*.c bot/*/*.c)
C_TESTS := $(wildcard tests/*/*.c tests/*/*/*.c)
C_HEADERS := $(wildcard $(addsuffix *.h,$(sort $(dir $(C_SOURCES) $(C_TESTS)))) tests/unit/*.h)

# Each tests/unit/LAYER/test_NAME.c is a program, linked with no more than its layer may use.
unit_tests = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/$(1)/test_*.c))
$(call unit_tests,rules): $(RULES)
$(call unit_tests,render): $(RENDER) $(RULES)
$(call unit_tests,engine): $(ENGINE) $(RULES)
$(call unit_tests,store): $(STORE)
$(call unit_tests,bot): $(BOT)
$(call unit_tests,*): %: %.o
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka $(LDLIBS)

.PHONY: test test-programs lint
test-programs: $(BUILD)/chatmate $(call unit_tests,*)
