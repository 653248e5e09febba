# What players wait for with pacing on; included by tests.mk.
# docs/contributors/speed.md has the figures.

PACED := $(BUILD)/tests/bench/paced/paced
$(PACED): $(call objects,tests/bench/paced) $(filter-out %/base/clock.o %/net/http.o,$(BOT))
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

test-programs: $(PACED)

# Every case runs, even after one has missed its target.
.PHONY: bench-paced bench-allowance
bench-paced:
	@deploy/install-packages.sh build test
	@$(MAKE) --no-print-directory --silent -j$(JOBS) all $(PACED)
	@$(MAKE) --no-print-directory --keep-going -j1 bench-allowance bench-jobs bench-million bench-move

bench-allowance: $(PACED)
	@$<
