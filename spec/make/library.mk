# How C is compiled, and the two libraries. This file also stands alone, with no tangler: it needs
# only a C compiler for the target. CC, AR, CFLAGS, CPPFLAGS and LDFLAGS are the user's.

# SANITIZE=1 and DEBUG=1 build everything again, each in a folder of its own.
ifdef SANITIZE
OUT := build/sanitize
CFLAGS := -O0 -g1
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
else ifdef DEBUG
OUT := build/debug
override CFLAGS := -O0 -g3
else
OUT := build
CFLAGS ?= -O2 -g1
endif

# INTO=FOLDER puts one build of the library elsewhere, as a variant's is.
OUT := $(or $(INTO),$(OUT))

TARGET := $(filter _WIN32 __i386__ __clang__,$(shell $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null))
# Our enums name plain numbers, which C makes ints; newer clangs warn as if this were C++.
CLANG_WARNINGS := -Wno-enum-float-conversion
WARNINGS := -Wall -Wextra -Wconversion$(if $(filter __clang__,$(TARGET)), $(CLANG_WARNINGS))
# Fused multiply-add would change results, and errno would keep sqrt from being inlined.
# The vectoriser of gcc 12 drops some roundings to float whose result is widened again, and so does
# the x87, which a compiler for 32-bit x86 uses unless it is told otherwise.
EXACT := -ffp-contract=off -fno-math-errno -fno-tree-vectorize$(if $(filter __i386__,$(TARGET)), -msse2 -mfpmath=sse)
COMPILE = $(CC) -std=c11 $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(EXACT) $(SANITIZERS)
LINK = $(CC) $(CFLAGS) $(EXACT) $(SANITIZERS) $(LDFLAGS)

# $(call say,WHAT) starts a recipe line: it prints WHAT and the target, or with V=1 the command.
say = $(if $(V),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,printf '%-5s %s\n' '$1' '$@';)) mkdir -p $(@D);

# $(call remember,NAME,TEXT) names a file that is rewritten whenever TEXT changes. As a
# prerequisite it notices what time stamps cannot: other flags, or a source that has gone.
same = $(and $(findstring x$1,x$2),$(findstring x$2,x$1))
remember = $(strip $(if $(call same,$(strip $(file <$(OUT)/remembered/$1)),$(strip = $2)),,\
    $(shell mkdir -p $(OUT)/remembered)$(file >$(OUT)/remembered/$1,$(strip = $2))) $(OUT)/remembered/$1)

FLAGS := $(call remember,flags,$(COMPILE) $(LINK) $(PRECOMPILE))

.DELETE_ON_ERROR:

# Standing alone, this reads the committed files; other goals read the copy with #line directives.
CORE_TREE ?= build/shipped
FOLDERS_acphys := core motion
FOLDERS_acphys_dat := dat
# Nothing reads the exception flags, and without them floor and ceil are inlined.
CORE_CFLAGS := $(if $(filter _WIN32,$(TARGET)),,-fPIC -fno-semantic-interposition) -fno-trapping-math
# Unless the user has chosen flags, the core alone is optimised further.
LEVEL_acphys := $(if $(filter file,$(origin CFLAGS)),$(if $(SANITIZE),,-O3))
CORE_OBJECT := $(OUT)/obj/acphys.o
DAT_OBJECT := $(OUT)/obj/acphys_dat.o
TREE_HEADERS := $(sort $(wildcard $(CORE_TREE)/tangled/include/*.h))

library_files = $(sort $(wildcard $(FOLDERS_$1:%=$(CORE_TREE)/tangled/%/*.[ch])))
shared = $(OUT)/lib/$(if $(filter _WIN32,$(TARGET)),$1.dll,lib$1.so)

.PHONY: core dat amalgamation
core: $(OUT)/lib/libacphys.a $(call shared,acphys)
dat: $(OUT)/lib/libacphys_dat.a $(call shared,acphys_dat)
amalgamation: $(addprefix $(OUT)/amalgamation/,acphys.c acphys_dat.c acphys.def acphys_dat.def $(notdir $(TREE_HEADERS)))
core dat amalgamation:
	@:

# A library is compiled as one file, so that the compiler may inline across chapters, and so that
# only its public names are seen from outside.
define library_rules
$(OUT)/obj/$1.c $(OUT)/amalgamation/$1.c: $(call library_files,$1) $(call remember,$1-files,$(call library_files,$1)) \
    spec/make/amalgamate.awk $(wildcard spec/make/portable/*.h)
	$$(call say,JOIN) awk -f spec/make/amalgamate.awk $$(filter %.c,$$^) >$$@

$(OUT)/obj/$1.o: $(OUT)/obj/$1.c $(TREE_HEADERS) $(call remember,$1-flags,$(CORE_CFLAGS) $(LEVEL_$1)) $(FLAGS)
	$$(call say,CC) $$(COMPILE) $(CORE_CFLAGS) $(LEVEL_$1) -I$(CORE_TREE)/tangled/include -c -o $$@ $$<

# The names that a DLL exports.
$(OUT)/obj/$1.def $(OUT)/amalgamation/$1.def: $(OUT)/obj/$1.c
	@mkdir -p $$(@D); echo EXPORTS >$$@
	@sed -n '/^static /d; s/^[a-z][a-z0-9_ *]*[ *]\(acp_[a-z0-9_]*\)(.*/\1/p' $$< | sort -u >>$$@

$(OUT)/lib/lib$1.a: $(OUT)/obj/$1.o
	$$(call say,AR) rm -f $$@; $$(AR) rcs $$@ $$<

$(OUT)/lib/lib$1.so.1: $(OUT)/obj/$1.o $(if $2,$(call shared,$2))
	$$(call say,LINK) $$(LINK) -shared -Wl,-soname,$$(@F) -o $$@ $$< -L$$(@D) $(2:%=-l%) -lm

$(OUT)/lib/lib$1.so: $(OUT)/lib/lib$1.so.1
	@ln -sf $$(<F) $$@

$(OUT)/lib/$1.dll: $(OUT)/obj/$1.o $(OUT)/obj/$1.def $(if $2,$(call shared,$2))
	$$(call say,LINK) $$(LINK) -shared -static-libgcc -Wl,--out-implib,$$(@D)/lib$1.dll.a -o $$@ \
	    $$(filter %.o %.def,$$^) -L$$(@D) $(2:%=-l%)
endef
$(eval $(call library_rules,acphys))
$(eval $(call library_rules,acphys_dat,acphys))

$(OUT)/amalgamation/%.h: $(CORE_TREE)/tangled/include/%.h
	@mkdir -p $(@D); cp $< $@
