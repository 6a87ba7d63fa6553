# Tangles the documents with build/boot/tangler, which is `plumbline tangle` alone, built from the
# committed C. A new tangler replaces the old one only if it builds and can tangle, so a mistake in
# the compiler's own documents never takes away the means to tangle its correction.

BOOT_TREE := .
BOOT := build/boot
TANGLER := $(BOOT)/tangler
# The first two layers, and a main of its own.
SOURCES := $(wildcard $(addprefix $(BOOT_TREE)/tangled/plumbline/,base/*.c tangle/*.c boot/main.c))
PARTS := $(SOURCES:$(BOOT_TREE)/tangled/plumbline/%.c=%)
OBJECTS := $(PARTS:%=$(BOOT)/$(notdir $(BOOT_TREE:.=tree))/%.o)
AGAIN = $(MAKE) -s -f spec/make/boot.mk
TANGLE = $(TANGLER) --quiet $(if $(FORCE),--force)

.PHONY: tangle tangle-check ready first from-git
ready: $(if $(wildcard $(TANGLER)),,first)
	+@$(AGAIN) -q $(TANGLER) 2>/dev/null || $(AGAIN) $(TANGLER) >$(BOOT)/log 2>&1 || :

tangle-check: ready
	@$(TANGLER) --check

tangle: ready
	@$(TANGLE)
	@$(AGAIN) -q $(TANGLER) 2>/dev/null || if $(AGAIN) $(TANGLER) >$(BOOT)/log 2>&1; then $(TANGLE); \
	else echo "note: the tangler's new source fails (see $(BOOT)/log); keeping the last good one" >&2; fi

first:
	@sh spec/make/deps.sh require core tangle
	+@echo 'BOOT  $(TANGLER)'; mkdir -p $(BOOT)
	+@$(AGAIN) $(TANGLER) >$(BOOT)/log 2>&1 || $(AGAIN) from-git || { cat $(BOOT)/log >&2; exit 1; }

# With no tangler and sources that do not build, the last commit's will do.
from-git:
	@rm -rf $(BOOT)/git; mkdir -p $(BOOT)/git
	@git archive -o $(BOOT)/git.tar HEAD tangled/plumbline && tar -xmf $(BOOT)/git.tar -C $(BOOT)/git
	+@$(AGAIN) BOOT_TREE=$(BOOT)/git $(TANGLER)

# The first tangler is taken on trust; a later one has to tangle the project before it takes over.
$(TANGLER): $(OBJECTS)
	$(CC) $(LDFLAGS) -o $@.new $^ $$(pkg-config --libs gio-2.0 icu-i18n) -ljansson -lyaml -lcsv
	test ! -e $@ || $@.new --out $(BOOT)/trial
	mv $@.new $@

$(OBJECTS): $(BOOT)/$(notdir $(BOOT_TREE:.=tree))/%.o: $(BOOT_TREE)/tangled/plumbline/%.c
	@mkdir -p $(@D)
	$(CC) -std=c11 -D_GNU_SOURCE -iquote $(BOOT_TREE)/tangled/plumbline $$(pkg-config --cflags gio-2.0 icu-i18n) $(CPPFLAGS) -O1 -MMD -MP -c -o $@ $<

-include $(OBJECTS:.o=.d)
