# Installing and packaging, included by the top Makefile.

PREFIX ?= /usr/local
UNITDIR ?= $(PREFIX)/lib/systemd/system
DOCDIR := $(PREFIX)/share/doc/chatmate
fill_in = sed -e 's|@PREFIX@|$(PREFIX)|g' -e 's|@VERSION@|$(VERSION)|g'

.PHONY: install uninstall deb
install: $(BUILD)/chatmate
	$(fill_in) deploy/chatmate.1.in >$(BUILD)/chatmate.1
	$(fill_in) deploy/chatmate.service.in >$(BUILD)/chatmate.service
	$(fill_in) deploy/chatmate-backup.service.in >$(BUILD)/chatmate-backup.service
	install -D -m 755 $(BUILD)/chatmate "$(DESTDIR)$(PREFIX)/bin/chatmate"
	install -D -m 644 $(BUILD)/chatmate.1 "$(DESTDIR)$(PREFIX)/share/man/man1/chatmate.1"
	install -D -m 644 -t "$(DESTDIR)$(UNITDIR)" $(BUILD)/chatmate.service \
	    $(BUILD)/chatmate-backup.service deploy/chatmate-backup.timer
	install -D -m 644 -t "$(DESTDIR)$(DOCDIR)" README.md
	find docs -type f -exec install -D -m 644 {} "$(DESTDIR)$(DOCDIR)/{}" \;
	install -D -m 644 -t "$(DESTDIR)$(DOCDIR)/examples" deploy/chatmate.conf deploy/chatmate.sysusers

# Settings and games stay.
uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/chatmate" "$(DESTDIR)$(PREFIX)/share/man/man1/chatmate.1" \
	    "$(DESTDIR)$(UNITDIR)/chatmate.service" "$(DESTDIR)$(UNITDIR)/chatmate-backup.service" \
	    "$(DESTDIR)$(UNITDIR)/chatmate-backup.timer"
	rm -rf "$(DESTDIR)$(DOCDIR)"

deb:
	@deploy/install-packages.sh build deb
	@deploy/build-deb.sh "$$(deploy/package-version.sh $(VERSION))" $(BUILD)
