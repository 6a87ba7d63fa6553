# libacphys_dat, the loader of the game's data files. Like the core it is one translation unit, in
# which every name but acp_* is made local.

## dat: build the loader's library
.PHONY: dat
all dat: $(OUT)/lib/libacphys_dat.a $(OUT)/lib/libacphys_dat.so
dat:
	@:

DAT_SOURCES := $(sort $(wildcard build/shipped/tangled/dat/*.c))
DAT_SONAME := $(subst acphys,acphys_dat,$(SONAME))

$(DAT_OBJECT): $(DAT_SOURCES) $(wildcard $(addprefix build/shipped/tangled/,dat/*.h include/*.h)) \
    $(call remember,dat,$(DAT_SOURCES)) $(FLAGS)
	$(call say,CC) $(filter-out -MMD -MP,$(COMPILE)) -fPIC -Ibuild/shipped/tangled/include \
	    -c -o $@.all $(call one_unit,$(DAT_SOURCES))
	@$(OBJCOPY) --wildcard --keep-global-symbol='acp_*' $@.all $@

$(OUT)/lib/libacphys_dat.a: $(DAT_OBJECT)
	$(call say,AR) rm -f $@; $(AR) rcs $@ $<

$(OUT)/lib/$(DAT_SONAME): $(DAT_OBJECT) $(OUT)/lib/libacphys.so
	$(call say,LINK) $(LINK) -shared -Wl,-soname,$(DAT_SONAME) -o $@ $< -L$(OUT)/lib -lacphys -lm

$(OUT)/lib/libacphys_dat.so: $(OUT)/lib/$(DAT_SONAME)
	@ln -sf $(DAT_SONAME) $@
