# libacphys. The core is compiled as one translation unit, so that the compiler may inline across
# chapters, and every name but acp_* is then made local.
include spec/make/flags.mk

# `make core` reads the committed files; all other goals read the copy with #line directives.
CORE_TREE ?= build/shipped
CORE_SOURCES := $(sort $(wildcard $(CORE_TREE)/tangled/core/*.c $(CORE_TREE)/tangled/motion/*.c))
CORE_OBJECT := $(OUT)/obj/acphys.o
# Nothing reads the exception flags, and without them floor and ceil are inlined.
CORE_CFLAGS := -fPIC -fno-semantic-interposition -fno-trapping-math
# Unless the user has chosen flags, the library alone is optimised further.
CORE_LEVEL := $(if $(filter file,$(origin CFLAGS)),$(if $(SANITIZE),,-O3))
SONAME := libacphys.so.1
OBJCOPY ?= objcopy

# $(call one_unit,SOURCES) gives the arguments that compile the sources as one.
one_unit = $(addprefix -include ,$(wordlist 2,$(words $1),$1)) $(firstword $1)

.PHONY: core
core: $(OUT)/lib/libacphys.a $(OUT)/lib/libacphys.so
	@:

$(CORE_OBJECT): $(CORE_SOURCES) $(wildcard $(addprefix $(CORE_TREE)/tangled/,core/*.h motion/*.h include/*.h)) \
    $(call remember,core,$(CORE_SOURCES) $(CORE_CFLAGS) $(CORE_LEVEL)) $(FLAGS)
	$(call say,CC) $(filter-out -MMD -MP,$(COMPILE)) $(CORE_CFLAGS) $(CORE_LEVEL) -I$(CORE_TREE)/tangled/include \
	    -c -o $@.all $(call one_unit,$(CORE_SOURCES))
	@$(OBJCOPY) --wildcard --keep-global-symbol='acp_*' $@.all $@

$(OUT)/lib/libacphys.a: $(CORE_OBJECT)
	$(call say,AR) rm -f $@; $(AR) rcs $@ $<

$(OUT)/lib/$(SONAME): $(CORE_OBJECT)
	$(call say,LINK) $(LINK) -shared -Wl,-soname,$(SONAME) -o $@ $< -lm

$(OUT)/lib/libacphys.so: $(OUT)/lib/$(SONAME)
	@ln -sf $(SONAME) $@
