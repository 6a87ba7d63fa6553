# The acphys command: the scene library, the library that users get, and an instrumented copy of
# the core for call counts and traces.

## acphys: build the acphys command alone
.PHONY: acphys
all acphys: $(ACPHYS)
acphys:
	@:

DAT_OBJECT := $(OUT)/obj/acphys_dat.o
ACPHYS_OBJECTS := $(call objects,shipped,tangled/acphys/*.c) $(DAT_OBJECT)
ACPHYS_LIST := $(call remember,acphys,$(ACPHYS_OBJECTS))
LINK_ACPHYS = $(call say,LINK) $(LINK) -o $@.new $(filter %.o %.a,$^) -ljansson -lm -pthread && mv $@.new $@

core_files = $(patsubst build/$1/%,%,$(sort $(wildcard $(addprefix build/$1/tangled/,core/*.[ch] motion/*.[ch] include/*.h))))

# $(eval $(call traced_core,NAME,BUILD,OPTIONS)): $(OUT)/traced/NAME.o, the core that
# `plumbline instrument OPTIONS` writes, with the files of BUILD and no global name but its engine's.
# The copy is written again whenever the compiler changes, but compiled again only if it differs.
define traced_core
$(OUT)/traced/$1.stamp: $(PLUMBLINE) $(addprefix build/$2/,$(call core_files,$2)) .plumbline.yaml \
    $(wildcard spec/retail/*.tsv) $(call remember,traced-$1,$(call core_files,$2) $3)
	$$(call say,PROBE) $(PLUMBLINE) instrument --out $(OUT)/traced/$1 $3 >/dev/null && touch $$@

$(addprefix $(OUT)/traced/$1/,probes.c probes.h $(call core_files,$2)): $(OUT)/traced/$1.stamp ;

$(OUT)/traced/$1.o: $(addprefix $(OUT)/traced/$1/,probes.c probes.h $(call core_files,$2)) \
    build/shipped/tangled/acphys/traced/engine.c build/shipped/tangled/acphys/engine.h $(FLAGS)
	$$(call say,CC) $$(filter-out -MMD -MP -g%,$$(COMPILE)) -O0 -w -DPROBE_LEAVES -iquote $(OUT)/traced/$1 \
	    -I$(OUT)/traced/$1/tangled/include -c -o $$@.all $$(call one_unit,$$(filter %.c,$$^))
	@$(OBJCOPY) --keep-global-symbol=traced_engine $$@.all $$@
endef
# A trace is for comparing with retail, so the shipped copy leaves the shortcuts out.
$(eval $(call traced_core,shipped,shipped,$(if $(OBSERVABLE_ROWS),--with '$(OBSERVABLE_ROWS)',--pure)))
$(eval $(call traced_core,pure,pure,--pure))

$(ACPHYS): $(ACPHYS_OBJECTS) $(OUT)/traced/shipped.o $(OUT)/lib/libacphys.a $(ACPHYS_LIST)
	$(LINK_ACPHYS)

build/lint/tangled/acphys/traced/engine.ok: $(OUT)/traced/shipped/probes.h

# The notes count calls, and so does the test of conformance, each in the build that it judges.
$(foreach build,pure shipped,$(eval \
    $(addprefix $(OUT)/tests/$(build)/,note physics $(filter note_% physics_conformance,$(SUITES))): \
        $(OUT)/traced/$(build).o $(OUT)/obj/$(build)/scenes.a $(OUT)/obj/$(build)/dat.a))
NEEDS_tools += $(ACPHYS)

# The shipped core as each compiler builds it, for the test of determinism: COMPILER-OLEVEL.so.
COMPILERS_BUILDS := $(foreach compiler,gcc clang,$(foreach level,0 2,build/compilers/$(compiler)-O$(level).so))
NEEDS_tools_determinism += $(COMPILERS_BUILDS)
$(COMPILERS_BUILDS): build/compilers/%.so: $(addprefix build/shipped/,$(call core_files,shipped)) \
    build/shipped/tangled/acphys/engine.c build/shipped/tangled/acphys/engine.h spec/make/flags.mk
	$(call say,CC) $(subst -O, -O,$*) -std=c11 $(EXACT) $(CORE_CFLAGS) -Ibuild/shipped/tangled/include \
	    -shared -Wl,-Bsymbolic -o $@ $(call one_unit,$(filter %.c,$^)) -lm

# The tests of traces compare retail's with those of ACE's variant.
$(eval $(call traced_core,ACE,pure,--with ACE))
$(OUT)/traced/ACE.stamp: $(wildcard register/*.nw)
NEEDS_tools_trace += $(OUT)/traced/acphys-pure $(OUT)/traced/acphys-ACE
$(OUT)/traced/acphys-%: $(ACPHYS_OBJECTS) $(OUT)/traced/%.o $(OUT)/obj/pure/core.a $(ACPHYS_LIST)
	$(LINK_ACPHYS)
