# Speed beside a peer, in CPU time; included by tests.mk after engine.mk.

.PHONY: bench bench-perft bench-picture bench-service bench-move
bench:
	@deploy/install-packages.sh build test
	@$(MAKE) --no-print-directory --silent -j$(JOBS) all $(TOOLS)/pictures
	@$(MAKE) --no-print-directory -j1 bench-perft bench-picture bench-service

$(TOOLS)/pictures: %: %.o $(RENDER) $(RULES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

bench-perft: $(BUILD)/chatmate
	@$(PYTHON) tests/bench/perft.py $< $(STOCKFISH)

bench-picture: $(TOOLS)/pictures
	@$(PYTHON) tests/bench/picture.py $< $(CHATMATE_SHARED)/data/games/lichess-2025-05.pgn

# The second is the first line of the first.
bench-service bench-move: $(BUILD)/chatmate
	@CHATMATE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests:tests/e2e $(PYTHON) tests/bench/service.py \
	    $(@:bench-%=%)
