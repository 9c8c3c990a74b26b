# tests/README.md describes the targets that check and measure.
VERSION = 1.2.0
# Not taken from the environment, where other tools put a machine's name: `clean` removes it.
BUILD = build
PREFIX ?= /usr/local
CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
export CC MAKE PKG_CONFIG

LIBRARIES = ncursesw termkey libpng jansson zlib
TEST_LIBRARIES = cmocka vterm
BENCH_LIBRARIES = libtcod stb

# The oldest that test-cross and test-warnings accept, and where `setup` puts them if need be.
export ZIG_VERSION = 0.15
export GCC_VERSION = 16
export CLANG_VERSION = 23
export GCC_LEVELS = -O0 -O1 -O2 -O3
export SKERRY_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/skerry
CROSS = aarch64-macos x86_64-macos x86_64-freebsd aarch64-linux-musl x86-linux-gnu

# Asked for only when a recipe runs, since `setup` may have installed the libraries by then.
# Their headers are system headers, so that our warnings do not apply to them.
cflags_of = $(patsubst -I%,-isystem %,$(filter -I%,$(shell $(PKG_CONFIG) --cflags $1)))
libs_of = $(shell $(PKG_CONFIG) --libs $1)

# Enums are how we name integers, so mixing one with a float is meant. A newer compiler may warn of
# more, so warnings stop the build only for SKERRY_WERROR=1, which .ci/run sets.
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wno-format-truncation -Wno-enum-float-conversion -Wno-unknown-warning-option \
	$(if $(filter 1,$(SKERRY_WERROR)),-Werror)
# macOS and the BSDs declare everything unless a standard is named; _XOPEN_SOURCE hides SIGWINCH.
# Without it, though, ncurses must be asked for its wide interface.
LANGUAGE = -std=c11 -pthread -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DNCURSES_WIDECHAR \
	-DSKERRY_VERSION='"$(VERSION)"' -Isrc -Itests $(call cflags_of,$(LIBRARIES))
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^
LINKED = -pthread $(call libs_of,$(LIBRARIES)) $(LDLIBS) $$(cat $(BUILD)/iconv)
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

SOURCES := $(sort $(shell find src -name '*.c'))
CODE := $(sort $(shell find src tests -name '*.[ch]'))
objects = $(patsubst %.c,$(BUILD)/%.o,$1)
programs = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(patsubst %,tests/%/*.c,$1))))
TESTS := $(call programs,e2e unit)
SSH_TESTS := $(call programs,ssh)
BENCHES := $(call programs,bench)
SURVEYS := $(call programs,survey)
FUZZ ?= $(notdir $(call programs,fuzz))
FUZZ_SECONDS ?= 60
CORPUS ?= $(BUILD)/corpus

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.PHONY: all setup run install uninstall dist clean FORCE objects check test test-sanitized \
	test-compilers test-warnings test-cross test-dist test-ssh test-bugs catalogue bench balance \
	survey fuzz lint format

# Building

all: $(BUILD)/skerry

run: $(BUILD)/skerry
	@$<

setup:
	@tests/scripts/needs install $(filter-out setup,$(MAKECMDGOALS))

needs-%: $(filter setup,$(MAKECMDGOALS))
	@tests/scripts/needs check $*

# Rewritten only when the flags change, which then rebuilds everything. A bare `make install`, as
# under sudo, installs what was built, whatever the flags were.
SETTINGS = CC CPPFLAGS CFLAGS LDFLAGS LDLIBS SKERRY_WERROR
GIVEN := $(filter command environment,$(foreach name,$(SETTINGS),$(origin $(name))))
ifneq ($(MAKECMDGOALS)$(GIVEN),install)
$(BUILD)/flags: FORCE
endif
$(BUILD)/flags: export FLAGS = $(foreach name,$(SETTINGS),$(name)=$($(name)))
$(BUILD)/flags: | needs-all
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" > $@

$(call objects,$(filter tests/%.c,$(CODE))): | needs-test
$(BENCHES:=.o): | needs-bench
$(BUILD)/%.o: %.c $(BUILD)/flags Makefile
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(TRACING) -MMD -MP -c -o $@ $<

$(BUILD)/libskerry.a: $(call objects,$(filter-out src/main.c,$(SOURCES)))
$(BUILD)/libsupport.a: $(call objects,$(wildcard tests/support/*.c))
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

# iconv is a library of its own on macOS, and wherever GNU's header hides that of libc.
$(BUILD)/iconv: $(BUILD)/flags Makefile
	@printf '#include <iconv.h>\nint main(void) { return !iconv_open("", ""); }\n' > $@-trial.c
	@$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@-trial $@-trial.c $(LDLIBS) \
		> $@-trial.log 2>&1 && : > $@ || echo -liconv > $@

$(BUILD)/skerry: $(BUILD)/src/main.o $(BUILD)/libskerry.a | $(BUILD)/iconv
	$(LINK) $(LINKED)

$(BENCHES): TEST_LIBRARIES += $(BENCH_LIBRARIES)
$(call programs,fuzz): LINK += -fsanitize=fuzzer
$(call programs,e2e unit ssh bench survey fuzz): %: %.o $(BUILD)/libsupport.a $(BUILD)/libskerry.a \
		| $(BUILD)/iconv
	$(LINK) $(call libs_of,$(TEST_LIBRARIES)) $(LINKED) -lm

clean:
	rm -rf $(BUILD)

# Shipping

ROOT = $(DESTDIR)$(PREFIX)
SHARED = man/man1/skerry.1 man/man5/skerry.5 man/man6/skerry.6 \
	bash-completion/completions/skerry zsh/site-functions/_skerry

# `man skerry` tries section 5 before 6. The link in section 1 makes it open the manual.
# `install -d` would also change the modes of the folders that are there already.
install: $(BUILD)/skerry
	umask 022 && mkdir -p "$(ROOT)/bin" $(patsubst %,"$(ROOT)/share/%",$(dir $(SHARED)))
	install -m 755 $< "$(ROOT)/bin/skerry"
	install -m 644 man/skerry.5 "$(ROOT)/share/man/man5"
	install -m 644 man/skerry.6 "$(ROOT)/share/man/man6"
	umask 022 && ln -sf ../man6/skerry.6 "$(ROOT)/share/man/man1/skerry.1"
	install -m 644 src/cli/completion.bash "$(ROOT)/share/bash-completion/completions/skerry"
	install -m 644 src/cli/completion.zsh "$(ROOT)/share/zsh/site-functions/_skerry"

uninstall:
	rm -f "$(ROOT)/bin/skerry" $(SHARED:%="$(ROOT)/share/%")

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/skerry-$(VERSION).tar.gz --transform 's,^,skerry-$(VERSION)/,' --sort=name \
		--owner=0 --group=0 Makefile README.md man src tests .ci .clang-* .gitignore

# Checking and measuring

export SKERRY = $(abspath $(BUILD)/skerry)

check: test

test: $(BUILD)/skerry $(TESTS)
	@tests/scripts/run-tests $(TESTS)

test-ssh: $(BUILD)/skerry $(SSH_TESTS) needs-test-ssh
	@tests/scripts/run-tests $(SSH_TESTS)

test-sanitized: needs-test
	@$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' test

test-bugs: needs-test
	+@tests/scripts/plant-bugs $(NAMES)

test-compilers: $(BUILD)/skerry needs-test-compilers
	+@tests/scripts/compare-builds $(BUILD)

objects: $(call objects,$(filter %.c,$(CODE)))

test-warnings: needs-test-warnings
	+@tests/scripts/check-warnings $(BUILD)/warnings

test-cross: $(CROSS:%=cross-%)

cross-%: needs-test-cross
	+@tests/scripts/cross-build $(BUILD)/cross/$* $*

test-dist: dist needs-test-dist
	+@tests/scripts/try-tarball $(BUILD)/skerry-$(VERSION).tar.gz

catalogue: $(BUILD)/skerry
	tests/scripts/catalogue > tests/e2e/catalogue.txt

bench: $(BUILD)/skerry $(BENCHES)
	@set -e; $(BENCHES:%=%;)

balance: $(BUILD)/tests/survey/balance
	@$< $(COUNT)

survey: $(BUILD)/skerry $(filter-out %/balance,$(SURVEYS))
	@set -e; $(patsubst %,% $(COUNT);,$(filter $(SURVEYS),$^))

# Tracing comparisons helps a fuzzer through a parser, and only slows the simulation.
TRACING =
SIMULATION := $(filter src/base/noise.c src/map/% src/gen/% src/battle/% src/bot/%,$(SOURCES))
$(call objects,$(SIMULATION)): TRACING = $(SKERRY_UNTRACED)

fuzz: needs-fuzz
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
		SKERRY_UNTRACED=-fno-sanitize-coverage=trace-cmp $(FUZZ:%=$(BUILD)/fuzz/tests/fuzz/%)
	@tests/scripts/run-fuzzers $(FUZZ_SECONDS) $(CORPUS) $(FUZZ:%=$(BUILD)/fuzz/tests/fuzz/%)

lint: $(CODE:%=$(BUILD)/lint/%.ok) $(call objects,$(SOURCES))
	@awk -f tests/scripts/layers.awk $(filter src/%,$(CODE))
	@tests/scripts/circles $(BUILD)
	@mandoc -Tlint man/skerry.5 man/skerry.6

$(BUILD)/lint/%.ok: % $(filter %.h,$(CODE)) .clang-format .clang-tidy | needs-lint
	@mkdir -p $(@D)
	@clang-format --dry-run --Werror $<
	@$(if $(filter %.c,$<),clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) -fno-caret-diagnostics)
	@touch $@

format: needs-lint
	@clang-format -i $(CODE)

-include $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(CODE)))
