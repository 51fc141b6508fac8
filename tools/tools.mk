# The programs that make the project's data. Each tools/NAME.c is one, and may use src/ as tests do.

TOOL_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(shell find tools -name '*.c'))
TOOLS        := $(patsubst %.c,$(BUILD)/%,$(wildcard tools/*.c))

.PHONY: tools book

$(BUILD)/tools/%.o: OWN_CPPFLAGS += -Isrc

$(TOOLS): %: %.o $(filter $(BUILD)/tools/support/%,$(TOOL_OBJECTS)) $(OBJECTS)
	$(LINK)

tools: $(TOOLS)

# tools/book_NAME.c is given the folder of the books, and one for its notes on work done.
BOOKS ?= $(patsubst tools/book_%.c,%,$(sort $(wildcard tools/book_*.c)))

book: $(BOOKS:%=$(BUILD)/tools/book_%)
	mkdir -p assets/books $(BUILD)/book
	for maker in $^; do $$maker assets/books $(BUILD)/book || exit; done

# `make fit-NAME` runs tools/fit_NAME.c, which prints the weights that it has fitted.
fit-%: $(BUILD)/tools/fit_%
	@$< $(FIT_ARGUMENTS)

# Each network is taught from nothing, and replaced only once it is whole.
.PHONY: networks kalah-networks

NETWORKS ?= drop five edge
TRAINER_FLAGS ?= -O3 -march=native -ffast-math

$(BUILD)/tools/support/learner.o: override CFLAGS += $(TRAINER_FLAGS)

networks: $(BUILD)/tools/train_network
	for name in $(NETWORKS); do \
	    $< $$name $(BUILD)/$$name.net && mv $(BUILD)/$$name.net assets/networks/ || exit; \
	done

kalah-networks: $(BUILD)/tools/train_kalah
	$< 5 300000 assets/networks/kalah5.net
	$< 6 1500000 assets/networks/kalah6.net
	$< 7 500000 assets/networks/kalah7.net

# The tables that src/games includes. Each is replaced only once it is whole.
.PHONY: openings ratings

OPENINGS ?= free five edge eight $(foreach width,8 7 6 5 4,$(addprefix $(width)x,8 7 6 5 4))

openings: $(BUILD)/tools/pick_openings
	for name in $(OPENINGS); do \
	    grep -v "^{\"$$name\"" src/games/crazy/openings.inc >$(BUILD)/table.inc && \
	    $< $$name >>$(BUILD)/table.inc && \
	    mv $(BUILD)/table.inc src/games/crazy/openings.inc || exit; \
	done

ratings: $(BUILD)/tools/measure_ratings
	$< $(ONLY) >$(BUILD)/table.inc
	mv $(BUILD)/table.inc src/games/ladders.inc

-include $(TOOL_OBJECTS:.o=.d)
