# Tests, and the tools that measure the program.

TESTS        := $(sort $(shell find tests -name 'test_*.c'))
SUPPORT      := $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard tests/support/*.c)))
TEST_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(shell find tests -name '*.c'))

.PHONY: test

$(BUILD)/tests/%.o: OWN_CPPFLAGS += -Itests -Isrc -DPAPAN_PROGRAM='"$(PROGRAM)"'

$(TESTS:%.c=$(BUILD)/%): %: %.o $(SUPPORT) $(OBJECTS)
	$(LINK) -lcmocka -lvterm

test: $(TESTS:%.c=run/%)

# One test file: make run/tests/play/test_record
run/%: $(BUILD)/% $(PROGRAM)
	$<
