# Tests, and the tools that measure the program. docs/development.md describes them.

TESTS        := $(sort $(shell find tests -name 'test_*.c'))
TEST_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(shell find tests -name '*.c'))
SUPPORT      := $(filter $(BUILD)/tests/support/%,$(TEST_OBJECTS))
TEST_FLAGS    = -Itests -Isrc
SANITIZED    := -g1 -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: test sanitize snapshots stress fuzz coverage bench print-flags

$(BUILD)/tests/%.o: OWN_CPPFLAGS += $(TEST_FLAGS)

$(TESTS:%.c=$(BUILD)/%): %: %.o $(SUPPORT) $(OBJECTS)
	$(LINK) -lcmocka -lvterm

test: $(TESTS:%.c=run/%)

# One test file: make run/tests/notation/test_record
run/%: $(BUILD)/% $(PROGRAM)
	$<

# For clang-tidy.
print-flags:
	@printf '%s\n' $(OWN_CPPFLAGS) $(TEST_FLAGS) $(LIBRARY_FLAGS) -std=c11

sanitize stress: export LSAN_OPTIONS = suppressions=$(CURDIR)/tests/leaks.supp:print_suppressions=0

sanitize:
	$(MAKE) BUILD=$(BUILD)/address CFLAGS=-O1 FLAVOUR='$(SANITIZED)' test

snapshots:
	PAPAN_REWRITE_SNAPSHOTS=1 $(MAKE) run/tests/ui/test_snapshots run/tests/host/test_actions

EVENTS ?= 1000000

stress:
	PAPAN_EVENTS=$(EVENTS) $(MAKE) BUILD=$(BUILD)/address CFLAGS=-O1 FLAVOUR='$(SANITIZED)' \
	    run/tests/ui/test_stress

FUZZ_FLAGS  ?= -max_total_time=300
FUZZ_CFLAGS ?= -O1
FUZZER      := $(BUILD)/fuzz/tests/fuzz/parsers

$(BUILD)/tests/fuzz/parsers: %: %.o $(BUILD)/tests/support/samples.o $(OBJECTS)
	$(LINK) -fsanitize=fuzzer

# PARSER picks one of positions, records, settings, challenges and input.
fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' \
	    FLAVOUR='$(SANITIZED) -fsanitize=fuzzer-no-link' $(FUZZER)
	mkdir -p $(BUILD)/fuzz/corpus
	$(FUZZER) -max_len=1024 -artifact_prefix=$(BUILD)/fuzz/ $(FUZZ_FLAGS) \
	    $(BUILD)/fuzz/corpus tests/fuzz/seeds tests/data/1.0 tests/data/1.1

coverage:
	rm -rf $(BUILD)/coverage
	$(MAKE) BUILD=$(BUILD)/coverage CC=gcc CFLAGS=-Og FLAVOUR=--coverage test
	sh tests/coverage.sh $(BUILD)/coverage

$(BUILD)/tests/bench/bench: $(filter $(BUILD)/tests/bench/%,$(TEST_OBJECTS)) \
                            $(filter-out %/unit.o,$(SUPPORT)) $(OBJECTS)
	$(LINK) -lvterm

# PARTS picks among the parts that tests/bench/bench.c names.
# DATA is a folder of sets to solve.
bench: $(BUILD)/tests/bench/bench $(PROGRAM)
	$< $(abspath $(or $(DATA),tests/bench/sets)) $(or $(PARTS),$(if $(DATA),solvers))
