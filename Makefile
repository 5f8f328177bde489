VERSION = 1.2.0

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
BUILD = build
prefix ?= /usr/local
PREFIX ?= $(prefix)
bindir = $(PREFIX)/bin
datadir = $(PREFIX)/share
mandir = $(datadir)/man
BINDIR = $(bindir)
MANDIR = $(mandir)
BASHDIR = $(datadir)/bash-completion/completions
# Debian's zsh looks in site-functions only under /usr/local.
ON_DEBIAN_IN_USR = $(and $(wildcard /etc/debian_version),$(filter /usr /usr/,$(PREFIX)))
ZSHDIR = $(datadir)/zsh/$(if $(ON_DEBIAN_IN_USR),vendor-completions,site-functions)
TAR = tar
TESTS = $(ALL_TESTS)
FUZZ_SECONDS = 600
# How many states clang-tidy's analyzer explores in a function. Its own default is 225000.
ANALYZER_NODES = 25000

# With `deps` among the goals, the others run in a second make that sees what was installed.
ifneq ($(filter deps,$(MAKECMDGOALS)),)

LATER = $(filter-out deps,$(MAKECMDGOALS))
.PHONY: deps $(LATER)
deps:
	@sh .ci/deps $(LATER)
	$(if $(LATER),@$(MAKE) --no-print-directory $(LATER))
$(LATER): deps
	@:

else

WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
# The compiler's macros name the target, even where a flag such as --target or -m32 chose it.
TARGET := $(filter __%,$(shell $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E -x c /dev/null))
# macOS and the BSDs declare everything by default, and _XOPEN_SOURCE would hide flock() and more.
ifneq ($(filter __APPLE__,$(TARGET)),)
SYSTEM_FLAGS = -DWAIT_WITH_SELECT
else ifeq ($(filter __%BSD__ __DragonFly__,$(TARGET)),)
SYSTEM_FLAGS = -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 \
	$(if $(filter __linux__,$(TARGET)),-DHAS_FWRITE_UNLOCKED)
endif
LANGUAGE = -std=c11 $(SYSTEM_FLAGS) -DVERSION='"$(VERSION)"' -Ilib -pthread
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(EXTRA) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)
AVX2_FLAGS = -DKERNEL_AVX2 -mavx2 -mbmi -mbmi2 -mpopcnt
AVX512_FLAGS = -DKERNEL_AVX512 -mavx512bw -mavx512vl -mavx512vbmi -mavx512vbmi2 -mavx512bitalg \
	-mbmi -mbmi2 -mpopcnt
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all -DSANITIZED

CURSES_CFLAGS := $(filter-out -D_XOPEN_SOURCE=%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS := $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null)
# In a cross build, pkg-config may speak of a library that this compiler cannot link.
HAS_CURSES := $(and $(CURSES_LIBS),$(shell echo 'int main(void) { return endwin(); }' | $(CC) \
	-include curses.h $(CURSES_CFLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o /dev/null -x c - \
	$(CURSES_LIBS) 2>/dev/null && echo yes))
CHECK_CFLAGS = $(shell $(PKG_CONFIG) --cflags check 2>/dev/null)
CHECK_LIBS = $(shell $(PKG_CONFIG) --libs check 2>/dev/null)

ALL_TOOLS = $(basename $(notdir $(wildcard cmd/mm-*)))
TOOLS = $(if $(HAS_CURSES),$(ALL_TOOLS),$(filter-out mm-board,$(ALL_TOOLS)))
PROGRAMS = $(TOOLS:%=$(BUILD)/bin/%)
PAGES = $(wildcard man/*.[1-9])
LIBRARY = $(BUILD)/libmastermind.a
UNIT_TESTS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
FUZZERS = $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
REPLAYS = $(FUZZERS:%=$(BUILD)/tests/fuzz/%_replay)
ALL_TESTS = $(wildcard tests/unit/*_test.c tests/cli/*.sh tests/screen/*.sh)
C_FILES := $(sort $(shell find cmd lib tests -name '*.[ch]'))
SCRIPTS = .ci/run .ci/deps $(wildcard tests/*sh tests/*/*.sh cmd/*/*.bash)

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
LIBRARY_OBJECTS := $(call objects,$(filter lib/%.c,$(C_FILES))) $(BUILD)/word_codes.o

# On x86-64 each kernel is also compiled for AVX2 and AVX-512; the choice is made at run time.
ifneq ($(filter __x86_64__,$(TARGET)),)
KERNELS := $(filter %_kernel.o,$(LIBRARY_OBJECTS))
LIBRARY_OBJECTS += $(KERNELS:.o=.avx2.o) $(KERNELS:.o=.avx512.o)
endif

.PHONY: all play check sanitize races systems fuzz lint bench dist install uninstall clean
.SECONDARY:
.SECONDEXPANSION:

all: $(PROGRAMS)
	$(if $(HAS_CURSES),,@echo 'Skipped mm-board: ncursesw was not found. Try: make deps all')

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/%.avx2.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) $(AVX2_FLAGS)

$(BUILD)/%.avx512.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) $(AVX512_FLAGS)

# The built-in words become arrays of codes, so that a tool has nothing to parse.
AS_CODES = sed "s/./'&'-'a',/g; s/.*/{{&}},/"
$(BUILD)/word_codes.c: lib/game/builtin_words.txt Makefile
	@mkdir -p $(@D)
	{ echo '#include "game/builtin_words.h"' && \
	echo 'const struct code builtin_word_codes[] = {' && $(AS_CODES) $< && echo '};' && \
	echo 'const struct code builtin_unique_word_codes[] = {' && \
	grep -v '\(.\).*\1' $< | $(AS_CODES) && echo '};'; } >$@.new && mv $@.new $@

$(BUILD)/word_codes.o: $(BUILD)/word_codes.c
	$(COMPILE)

$(LIBRARY): $(LIBRARY_OBJECTS)
	@rm -f $@
	$(AR) qcs $@ $^

# An archive hides a name that is defined twice; linking all of it together does not.
$(BUILD)/whole.o: $(LIBRARY_OBJECTS)
	$(CC) $(filter -m% --target=%,$(CFLAGS)) -r -nostdlib -o $@ $^

$(BUILD)/cmd/mm-board/%.o: EXTRA = $(CURSES_CFLAGS) -DNCURSES_WIDECHAR=1
$(BUILD)/bin/mm-board: LIBS = $(CURSES_LIBS)
$(BUILD)/bin/%: $$(call objects,cmd/$$*.c cmd/$$*/*.c) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK)

$(BUILD)/tests/%.o: WARNINGS = -Wall
$(BUILD)/tests/unit/%.o: EXTRA = $(CHECK_CFLAGS)
$(UNIT_TESTS): LIBS = $(CHECK_LIBS) -lm
$(UNIT_TESTS): %: %.o $(BUILD)/tests/unit/support.o $(LIBRARY)
	$(LINK)

$(BUILD)/tests/bench/measure: $(BUILD)/tests/bench/measure.o
	$(LINK)

$(REPLAYS): %_replay: %_fuzz.o $(BUILD)/tests/fuzz/replay.o $(LIBRARY)
	$(LINK)

$(BUILD)/tests/fuzz/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(LIBRARY)
	$(LINK) -fsanitize=fuzzer

play: all
	@if [ -t 1 ] && [ -x $(BUILD)/bin/mm-board ] && (: </dev/tty) 2>/dev/null; \
	then $(BUILD)/bin/mm-board </dev/tty; \
	else $(BUILD)/bin/mm-secret | $(BUILD)/bin/mm-solve --play; fi

# TESTS picks test files, as in: make check TESTS='tests/cli/score.sh tests/unit/game_test.c'
check: all $(BUILD)/whole.o $$(if $$(CHECK_LIBS),$(UNIT_TESTS) $(REPLAYS))
	$(if $(CHECK_LIBS),,$(error The Check library was not found. Try: make deps check))
	@sh tests/run.sh $(BUILD) $(TESTS)

# As a shared library beside ASan, gcc's UBSan ignores the log_path that tests/run_one.sh sets.
sanitize:
	SANITIZED=1 CK_TIMEOUT_MULTIPLIER=10 $(MAKE) BUILD=$(BUILD)/sanitize CC=gcc \
		CFLAGS='-O1 -g1 $(SANITIZERS)' LDFLAGS='-static-libasan -static-libubsan' \
		TESTS='$(TESTS) tests/reports.sh' check

# This build also shows that clang has no warning about the source.
races:
	SANITIZED=1 $(MAKE) BUILD=$(BUILD)/races CC=clang \
		CFLAGS='-O1 -g1 -Werror -fsanitize=thread' LDFLAGS= UNIT_TESTS= REPLAYS= \
		TESTS='tests/cli/threads.sh tests/reports.sh' check

# tests/systems.sh says what this needs, and what LIBRARIES is for.
systems: all
	@MAKE='$(MAKE)' sh tests/systems.sh $(BUILD) $(LIBRARIES)

# An input that breaks a parser is left in its corpus, where `make check` replays it.
fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' \
		$(FUZZERS:%=fuzz-%)

fuzz-%: $(BUILD)/tests/fuzz/%_fuzz
	@mkdir -p $<.found
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=20 -dict=tests/fuzz/words \
		-artifact_prefix=tests/fuzz/corpus/$*/ $<.found tests/fuzz/corpus/$*

$(BUILD)/%.tidy: %.c $(filter %.h,$(C_FILES)) .clang-tidy
	clang-tidy --quiet $< -- $(LANGUAGE) $(CURSES_CFLAGS) \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES) 2>/dev/null
	@mkdir -p $(@D) && touch $@

lint: $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SCRIPTS)
	mandoc -Tlint -Wwarning $(PAGES)
	sh tests/structure.sh

bench: all $(BUILD)/tests/bench/measure
	@sh tests/bench/run.sh $(BUILD)

# The same source gives the same bytes. That takes GNU tar, which TAR can name.
DIST = mastermind-$(VERSION)
SOURCE_DATE_EPOCH ?= $(if $(wildcard .git),$(shell git log -1 --format=%ct))
dist:
	@mkdir -p $(BUILD)
	$(TAR) -cf $(BUILD)/$(DIST).tar --format=ustar --sort=name --transform='s|^|$(DIST)/|S' \
		--mtime=$(or $(SOURCE_DATE_EPOCH:%=@%),./Makefile) --owner=0 --group=0 --numeric-owner \
		--mode=a=rX,u+w Makefile README.md cmd lib man tests .ci .clang-* .shellcheckrc
	gzip -9nf $(BUILD)/$(DIST).tar

# zsh and dash do not expand the tilde in PREFIX=~/.local, so it is done here.
expand_home = $(if $(filter ~ ~/%,$(firstword $(1))),$(HOME)$(subst ^~,,^$(1)),$(if \
	$(filter ~%,$(firstword $(1))),$(error Write $(1) as a full path),$(1)))
staged = $(call expand_home,$(DESTDIR))$(call expand_home,$($(1)))

SECTIONS = $(sort $(subst .,,$(suffix $(PAGES))))
install: all
	install -d "$(call staged,BINDIR)" "$(call staged,BASHDIR)" "$(call staged,ZSHDIR)" \
		$(SECTIONS:%="$(call staged,MANDIR)/man%")
	install -m 755 $(PROGRAMS) "$(call staged,BINDIR)"
	for n in $(SECTIONS); do install -m 644 man/*.$$n "$(call staged,MANDIR)/man$$n" || exit; done
	for tool in $(TOOLS); do \
		install -m 644 cmd/completion/mastermind.bash "$(call staged,BASHDIR)/$$tool" || exit; done
	install -m 644 cmd/completion/_mastermind "$(call staged,ZSHDIR)"

uninstall:
	for tool in $(ALL_TOOLS); do rm -f "$(call staged,BINDIR)/$$tool" "$(call staged,BASHDIR)/$$tool"; done
	for page in $(notdir $(PAGES)); do rm -f "$(call staged,MANDIR)/man$${page##*.}/$$page"; done
	rm -f "$(call staged,ZSHDIR)/_mastermind"

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/cmd $(BUILD)/lib $(BUILD)/tests -name '*.d' 2>/dev/null)

endif
