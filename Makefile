VERSION := 0.1.0
BUILD   ?= build

# CC, CPPFLAGS, CFLAGS and LDFLAGS are the builder's; what the code needs is added beside them.
CFLAGS   ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla -Wformat=2 -Wundef
OWN_CPPFLAGS = -Iinclude -D_GNU_SOURCE -DPAPAN_VERSION='"$(VERSION)"'
OWN_CFLAGS   = -std=c11 -pthread $(WARNINGS) $(FLAVOUR)
COMPILE      = $(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(OWN_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK         = $(CC) $(OWN_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $^

SOURCES := $(sort $(shell find src -name '*.c' ! -name main.c))
TESTS   := $(sort $(shell find tests -name 'test_*.c'))
SUPPORT := $(sort $(wildcard tests/support/*.c))
LIBRARY := $(BUILD)/libpapan.a

.PHONY: all test clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(LIBRARY)

$(LIBRARY): $(SOURCES:%.c=$(BUILD)/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/tests/%.o: OWN_CPPFLAGS += -Itests -Isrc

$(TESTS:%.c=$(BUILD)/%): %: %.o $(SUPPORT:%.c=$(BUILD)/%.o) $(LIBRARY)
	$(LINK) -lcmocka $(LDLIBS)

test: $(TESTS:%.c=run/%)

run/%: $(BUILD)/%
	$<

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)
