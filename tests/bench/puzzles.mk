# Mining, rating and checking the built-in puzzles; included by tests.mk after engine.mk.

MINED ?= $(BUILD)/mined
BATCHES ?= 45
FOUND = $(foreach batch,$(shell seq $(BATCHES)),$(MINED)/$(batch).sound)
RATED_PUZZLES := $(addprefix $(CHATMATE_SHARED)/data/,themes/lichess-20000.csv \
                   puzzles/lichess-first-5000.csv)

$(TOOLS)/rate_puzzles: $(TOOLS)/difficulty.o
$(TOOLS)/mine $(TOOLS)/sift $(TOOLS)/rate_puzzles: %: %.o $(ENGINE) $(RULES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

# A finished batch is never mined again, so the run can be stopped and resumed.
$(MINED)/%.csv: | $(TOOLS)/mine
	@mkdir -p $(@D)
	$(TOOLS)/mine $* 250 > $@.part
	@mv $@.part $@

.PRECIOUS: $(MINED)/%.csv
$(MINED)/%.sound: $(MINED)/%.csv | $(TOOLS)/sift
	$(TOOLS)/sift < $< > $@.part
	@mv $@.part $@

.PHONY: puzzles bench-puzzles
puzzles: $(FOUND) $(TOOLS)/rate_puzzles
	cat $(FOUND) | $(TOOLS)/rate_puzzles $(RATED_PUZZLES) > $(MINED)/table.def
	cp $(MINED)/table.def store/built_in_puzzles.def

bench-puzzles: $(BUILD)/chatmate
	@$(PYTHON) tests/bench/check_puzzles.py $(BUILD)/chatmate $(STOCKFISH) $(SEED)
