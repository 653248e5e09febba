# make        build build/chatmate
# make run    install what is missing, build, and serve (or play in the terminal)
# make test   install what is missing and run every test
# make lint   formatters, linters and the compiler with -Werror
# make po     bring the translations up to date with the English
# make soak   the long versions of the tests
# make bench  the benchmarks, each beside its peer; bench-paced measures what players wait for
# make deb    a Debian package; there are also install and uninstall, with PREFIX and DESTDIR

VERSION := 0.2.0
BUILD ?= build
CFLAGS ?= -O2 -g
FONT_DIR ?= /usr/share/fonts/truetype/noto
JOBS := $(shell nproc)

LIBRARIES := libcurl libcjson sqlite3 freetype2 harfbuzz fribidi libisal zlib libutf8proc olm \
             libcrypto libturbojpeg
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wformat=2 -Wvla
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES) 2>/dev/null))
PROJECT_FLAGS := -std=c17 -D_GNU_SOURCE -I. -DFONT_DIR='"$(FONT_DIR)"' -DVERSION='"$(VERSION)"' \
                 $(LIBRARY_FLAGS) $(WARNINGS)
LDLIBS += $(shell pkg-config --libs $(LIBRARIES) 2>/dev/null) -lcsv -lgif -lm

# Every file of that name in those folders, at any depth.
files_under = $(sort $(shell find $(1) -type f -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(call files_under,$(1),*.c))
PRODUCT := rules render store bot
RULES := $(call objects,rules)
RENDER := $(call objects,render)
STORE := $(call objects,store)
ENGINE := $(call objects,bot/engine)
CLI := $(call objects,bot/cli)
BOT := $(filter-out $(CLI),$(call objects,bot)) $(BUILD)/po/catalogues.o $(STORE) $(RENDER) $(RULES)

.PHONY: all run clean
all: $(BUILD)/chatmate

$(BUILD)/chatmate: $(CLI) $(BOT)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/bot/cli/main.o: Makefile
$(BUILD)/bot/engine/network_data.o: bot/engine/network.bin
$(BUILD)/bot/engine/policy.o: bot/engine/policy.bin
$(BUILD)/store/schema.o: $(wildcard store/migrations/*.sql)
$(BUILD)/rules/vocabulary.o: $(wildcard rules/words/*.txt)

# A second make, because the flags above are read before the packages are there.
run:
	@deploy/install-packages.sh build
	@$(MAKE) --no-print-directory --silent -j$(JOBS) all
	@$(BUILD)/chatmate run

clean:
	rm -rf $(BUILD)

include deploy/catalogues/catalogues.mk deploy/deploy.mk tests/tests.mk
-include $(call files_under,$(addprefix $(BUILD)/,$(PRODUCT) tests),*.d)
