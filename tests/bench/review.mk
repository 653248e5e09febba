# A review's judgement, against Stockfish's; included by tests.mk.
# docs/contributors/reviews.md has the figures.

REVIEW_GAMES ?= 60
# Or "tuning".
REVIEW_PART ?= held-out

.PHONY: bench-review
bench-review: $(BUILD)/chatmate
	@$(PYTHON) tests/bench/review.py $(BUILD)/chatmate $(STOCKFISH) \
	    $(CHATMATE_SHARED)/data/human-games/rated.tsv $(BUILD)/bench-review \
	    --games $(REVIEW_GAMES) --part $(REVIEW_PART)
