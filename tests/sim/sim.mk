# The simulation, included by tests.mk. docs/contributors/simulation.md is its manual.

SEEDS ?= 50000

SIMULATE := $(BUILD)/tests/sim/simulate
SIM_REPLACED := $(addprefix $(BUILD)/bot/,base/clock.o net/http.o service/child.o)
SIM_WRAPPED := getrandom sysconf setitimer log_line painter_open painter_close picture_draw \
               graph_draw
SIM_OBJECTS := $(call objects,tests/sim) $(filter-out $(SIM_REPLACED),$(BOT))
SIM_LINK = $(CC) $(CFLAGS) $(LDFLAGS) $(SIM_WRAPPED:%=-Wl,--wrap=%)

$(SIMULATE): $(SIM_OBJECTS)
	$(SIM_LINK) -o $@ $^ $(LDLIBS)

.PHONY: soak soak-simulation soak-sweeps soak-planted
test-programs: $(SIMULATE)
soak: soak-simulation soak-sweeps soak-planted

soak-simulation: $(SIMULATE)
	@tests/sim/soak.sh $< $(BUILD)/soak-simulation $(JOBS) seeds '$(SEEDS)'

soak-sweeps: $(SIMULATE)
	@tests/sim/soak.sh $< $(BUILD)/soak-simulation $(JOBS) sweeps

soak-planted: export COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS)
soak-planted: $(SIM_OBJECTS)
	@BUILD='$(BUILD)' LINK='$(SIM_LINK)' OBJECTS='$^' LIBRARIES='$(LDLIBS)' tests/sim/planted.sh
