# How C is compiled. CC, CFLAGS, CPPFLAGS and LDFLAGS are the user's; the rest is needed.
ifndef OUT

# SANITIZE=1 builds everything again under build/sanitize, with ASan and UBSan.
ifdef SANITIZE
OUT := build/sanitize
CFLAGS := -O0 -g1
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
else
OUT := build
CFLAGS ?= -O2 -g
endif

# INTO=FOLDER puts one build of the library elsewhere, as a variant's is.
OUT := $(or $(INTO),$(OUT))

WARNINGS := -Wall -Wextra -Wconversion
# Fused multiply-add would change results, and errno would keep sqrt from being inlined.
# The vectoriser of gcc 12 drops some roundings to float whose result is widened again.
EXACT := -ffp-contract=off -fno-math-errno -fno-tree-vectorize
COMPILE = $(CC) -std=c11 $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(EXACT) $(SANITIZERS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(SANITIZERS) $(LDFLAGS)

# $(call say,WHAT) starts a recipe line: it prints WHAT and the target, or with V=1 the command.
say = $(if $(V),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,printf '%-5s %s\n' '$1' '$@';)) mkdir -p $(@D);

# $(call remember,NAME,TEXT) names a file that is rewritten whenever TEXT changes. As a
# prerequisite it notices what time stamps cannot: other flags, or a source that has gone.
same = $(and $(findstring x$1,x$2),$(findstring x$2,x$1))
remember = $(strip $(if $(call same,$(strip $(file <$(OUT)/remembered/$1)),$(strip = $2)),,\
    $(shell mkdir -p $(OUT)/remembered)$(file >$(OUT)/remembered/$1,$(strip = $2))) $(OUT)/remembered/$1)

FLAGS := $(call remember,flags,$(COMPILE) $(LINK)) spec/make/flags.mk

.DELETE_ON_ERROR:
endif
