# Installing and packaging. The program holds its own help, themes and translations.

# Not every shell expands PREFIX=~/.local, and in quotes it would make a folder named ~.
override PREFIX  := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
override DESTDIR := $(patsubst ~/%,$(HOME)/%,$(DESTDIR))

BINDIR  ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
ZSHDIR  ?= $(DATADIR)/zsh/site-functions

.PHONY: install uninstall dist deb check-install pictures

# $(call put,MODE,SOURCE,DESTINATION)
put = to="$(DESTDIR)$(3)" && install -d "$${to%/*}" && install -m $(1) $(2) "$$to"

install: $(PROGRAM)
	$(call put,755,$(PROGRAM),$(BINDIR)/papan)
	$(call put,644,assets/papan.6,$(DATADIR)/man/man6/papan.6)
	$(call put,644,assets/completions/papan.bash,$(DATADIR)/bash-completion/completions/papan)
	$(call put,644,assets/completions/papan.zsh,$(ZSHDIR)/_papan)
	$(call put,644,assets/completions/papan.fish,$(DATADIR)/fish/vendor_completions.d/papan.fish)

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/papan" "$(DESTDIR)$(DATADIR)/man/man6/papan.6" \
	    "$(DESTDIR)$(DATADIR)/bash-completion/completions/papan" "$(DESTDIR)$(ZSHDIR)/_papan" \
	    "$(DESTDIR)$(DATADIR)/fish/vendor_completions.d/papan.fish"

RELEASE := papan-$(VERSION)

dist:
	rm -rf $(BUILD)/$(RELEASE)
	mkdir -p $(BUILD)/$(RELEASE)
	cp -R Makefile README.md LICENSE .ci .clang-format .clang-tidy assets docs include src tests \
	    $(BUILD)/$(RELEASE)
	tar -C $(BUILD) -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

DEB_MAINTAINER ?= The papan project
DEB_ROOT       := $(BUILD)/deb

deb: $(PROGRAM)
	rm -rf $(DEB_ROOT)
	$(MAKE) install DESTDIR=$(DEB_ROOT) PREFIX=/usr ZSHDIR=/usr/share/zsh/vendor-completions
	strip $(DEB_ROOT)/usr/bin/papan
	gzip -9n $(DEB_ROOT)/usr/share/man/man6/papan.6
	install -D -m 644 LICENSE $(DEB_ROOT)/usr/share/doc/papan/copyright
	install -d $(DEB_ROOT)/DEBIAN
	sed -e 's/@VERSION@/$(VERSION)/' -e 's/@MAINTAINER@/$(DEB_MAINTAINER)/' \
	    -e "s/@ARCHITECTURE@/$$(dpkg --print-architecture)/" \
	    -e "s/@LIBC@/$$(getconf GNU_LIBC_VERSION | cut -d' ' -f2)/" \
	    -e "s/@SIZE@/$$(du -sk $(DEB_ROOT) | cut -f1)/" assets/control.in >$(DEB_ROOT)/DEBIAN/control
	dpkg-deb --root-owner-group --build $(DEB_ROOT) $(BUILD)

check-install: dist
	+sh tests/install.sh $(abspath $(BUILD))/$(RELEASE).tar.gz

pictures: $(PROGRAM)
	xvfb-run -a sh docs/pictures/take.sh $(abspath $(PROGRAM))
