# The engine's measurements and tuning, included by tests.mk.
# docs/contributors/computer.md has the figures.

CHATMATE_SHARED ?= ../shared
STOCKFISH ?= /usr/games/stockfish
GAMES ?= 200
SEED ?= 1
TUNING_GAMES ?= 300000
ELO ?= 2500
LEVELS ?= 0 1 2 3 4 5 6 7 8
POSITIONS ?= 8000
# A level, and the lowest and highest rating of the people that it is set beside.
BANDS ?= 1:1:1199 2:1200:1499 3:1350:1649 4:1500:1799 5:1800:3000

TOOLS := $(BUILD)/tests/bench
OURS := $(BUILD)/chatmate uci
MATCH_ON := $(CHATMATE_SHARED)/data/openings $(GAMES)
journal = $(if $(JOURNALS),-j $(JOURNALS)/$(1).txt)
WEAKENED := $(STOCKFISH),UCI_LimitStrength=true,UCI_Elo=$(ELO)
ENGINE_TOOLS := $(addprefix $(TOOLS)/,match tactics selfplay annotated tune tune_network \
                  tune_policy likeness)

# The tuner has its own copy of the evaluation, which counts the uses of each weight.
COUNTED := evaluate pawns
$(TOOLS)/counted_%.o: bot/engine/%.c $(wildcard bot/engine/*.h rules/*.h)
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -DTALLY_COUNTED -c -o $@ $<

$(TOOLS)/tune $(TOOLS)/tune_network: $(TOOLS)/samples.o $(COUNTED:%=$(TOOLS)/counted_%.o) \
               $(filter-out $(COUNTED:%=$(BUILD)/bot/engine/%.o),$(ENGINE))
# Without these it takes several times as long.
$(TOOLS)/tune_network.o: override CFLAGS += -O3 -ffast-math -march=native
# No -ffast-math here, so that the weights do not depend on the processor's vectors.
$(TOOLS)/tune_policy.o: override CFLAGS += -O3 -fno-math-errno -march=native
$(TOOLS)/tune_policy $(TOOLS)/likeness: $(TOOLS)/people.o $(ENGINE)
$(TOOLS)/match: $(TOOLS)/book.o $(TOOLS)/habits.o $(TOOLS)/journal.o
$(TOOLS)/match $(TOOLS)/tactics $(TOOLS)/likeness: $(TOOLS)/player.o
$(TOOLS)/match $(TOOLS)/tactics $(TOOLS)/selfplay $(TOOLS)/annotated: $(ENGINE)
$(ENGINE_TOOLS): %: %.o $(RULES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

.PHONY: engine-tools bench-stockfish bench-tactics bench-ladder bench-anchor bench-beginner \
        bench-likeness tune tune-weights tune-policy
engine-tools: $(ENGINE_TOOLS)
bench-stockfish bench-tactics bench-ladder bench-anchor bench-beginner bench-likeness: \
    $(BUILD)/chatmate engine-tools

bench-stockfish:
	$(TOOLS)/match -a $(call journal,stockfish) $(MATCH_ON) \
	    '$(OURS),go=movetime 100' '$(WEAKENED),go=movetime 100'

bench-tactics:
	$(TOOLS)/tactics $(CHATMATE_SHARED)/data/tactics/wac.epd '$(OURS),go=movetime 1000'

# Each of LEVELS against the one below. The weak ones lose won games, so those are played out.
bench-ladder:
	@set -e; for level in $(LEVELS); do \
	    below="$(OURS),Level=$$((level - 1))"; flags=; \
	    if [ $$level = 0 ]; then below=random; fi; \
	    if [ $$level = 8 ]; then flags=-a; fi; \
	    $(TOOLS)/match $$flags $(call journal,level-$$level) $(MATCH_ON) \
	        "$(OURS),Level=$$level" "$$below"; \
	done

# Each of LEVELS against Stockfish at ELO, which at a low setting picks its move within 20 ms.
bench-anchor:
	@set -e; for level in $(LEVELS); do \
	    $(TOOLS)/match $(MATCH_ON) "$(OURS),Level=$$level" '$(WEAKENED),go=movetime 20'; \
	done

bench-beginner:
	$(TOOLS)/match $(MATCH_ON) beginner '$(OURS),Level=0'

RATED_GAMES = cat $(addprefix $(CHATMATE_SHARED)/data/human-games/,beginners.tsv rated.tsv)

bench-likeness:
	@set -e; for band in $(BANDS); do \
	    set -- $$(echo $$band | tr : ' '); \
	    $(RATED_GAMES) | $(TOOLS)/likeness $$2 $$3 $(POSITIONS) "$(OURS),Hash=1,Level=$$1"; \
	done

tune-policy: $(TOOLS)/tune_policy
	$(RATED_GAMES) | $(TOOLS)/tune_policy 3500000 > $(TOOLS)/policy.bin
	cp $(TOOLS)/policy.bin bot/engine/policy.bin

HUMAN_GAMES = cat $(CHATMATE_SHARED)/data/games/*.pgn

tune: engine-tools
	$(HUMAN_GAMES) | $(TOOLS)/selfplay $(SEED) $(TUNING_GAMES) 100 > $(TOOLS)/samples.txt
	$(TOOLS)/tune_network 6 bot/engine/network.bin < $(TOOLS)/samples.txt > $(TOOLS)/network.bin
	cp $(TOOLS)/network.bin bot/engine/network.bin

tune-weights: engine-tools
	$(HUMAN_GAMES) | $(TOOLS)/annotated > $(TOOLS)/samples.txt
	$(HUMAN_GAMES) | $(TOOLS)/selfplay $(SEED) 30000 500 >> $(TOOLS)/samples.txt
	$(TOOLS)/tune < $(TOOLS)/samples.txt > $(TOOLS)/weights.txt
	cp $(TOOLS)/weights.txt bot/engine/weights.c
