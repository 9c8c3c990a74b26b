VERSION = 1.0.0
BUILD ?= build
CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config

LIBRARIES = ncursesw termkey libpng jansson
TEST_LIBRARIES = cmocka vterm
BENCH_LIBRARIES = libtcod stb

# Libraries' headers are system headers, so that our warnings do not apply to them.
cflags_of = $(patsubst -I%,-isystem %,$(filter -I%,$(shell $(PKG_CONFIG) --cflags $1 2>/dev/null)))
libs_of = $(shell $(PKG_CONFIG) --libs $1 2>/dev/null)

WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wno-format-truncation $(if $(CI),-Werror)
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -DSKERRY_VERSION='"$(VERSION)"' -Isrc \
	$(call cflags_of,$(LIBRARIES))
LIBS := $(call libs_of,$(LIBRARIES))

SOURCES := $(sort $(shell find src -name '*.c'))
CODE := $(sort $(shell find src tests -name '*.[ch]'))
objects = $(patsubst %.c,$(BUILD)/%.o,$1)
programs = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(patsubst %,tests/%/*.c,$1))))
TESTS := $(call programs,unit e2e)
BENCHES := $(call programs,bench)
SURVEYS := $(call programs,survey)

.PHONY: all test lint format clean
all: $(BUILD)/skerry

$(BUILD)/skerry: $(BUILD)/src/main.o $(BUILD)/libskerry.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/libskerry.a: $(call objects,$(filter-out src/main.c,$(SOURCES)))
$(BUILD)/libsupport.a: $(call objects,$(wildcard tests/support/*.c))
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/tests/%.o $(BUILD)/lint/tests/%: LANGUAGE += -Itests
$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BENCHES): TEST_LIBRARIES += $(BENCH_LIBRARIES)
$(TESTS) $(BENCHES) $(SURVEYS): %: %.o $(BUILD)/libsupport.a $(BUILD)/libskerry.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(call libs_of,$(TEST_LIBRARIES)) -lm

test: $(BUILD)/skerry $(TESTS)
	@SKERRY=$(abspath $(BUILD)/skerry) tests/scripts/run-tests $(TESTS)

lint: $(CODE:%=$(BUILD)/lint/%.ok)

$(BUILD)/lint/%.ok: % .clang-format .clang-tidy
	@mkdir -p $(@D)
	@clang-format --dry-run --Werror $<
	@$(if $(filter %.c,$<),clang-tidy --quiet $< -- $(LANGUAGE) 2>/dev/null)
	@touch $@

format:
	clang-format -i $(CODE)

clean:
	rm -rf $(BUILD)

-include $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(CODE)))
