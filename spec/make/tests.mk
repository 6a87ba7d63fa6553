# A suite is tests/GROUP/topic.c, perhaps in a folder within its group's, and is called GROUP_topic.
# A group is linked once for each build, and that program is run once for each suite, side by side.
# A suite that is asked for by name is linked alone, so that it needs no other to compile.

## test: run every suite; the last line gives the totals (SANITIZE=1 under ASan and UBSan)
## test-GROUP: run one group (physics, motion, note, pin, tools, dat, compiler, make), or one suite

SUITE_SOURCES := $(filter-out tests/runner $(addprefix tests/,support/% fuzz/% twins/% package/%),\
    $(patsubst build/shipped/%.c,%,$(sort $(wildcard $(addprefix build/shipped/tests/,*.c */*.c */*/*.c)))))
suite_of = $(if $(filter tests/,$(dir $1)),,$(word 2,$(subst /, ,$1))_)$(notdir $1)
SUITES := $(foreach source,$(SUITE_SOURCES),$(call suite_of,$(source)))
$(foreach source,$(SUITE_SOURCES),$(foreach suite,$(call suite_of,$(source)),\
    $(if $(SOURCE_$(suite)),$(error $(SOURCE_$(suite)).c and $(source).c are both the suite $(suite)))\
    $(eval SOURCE_$(suite) := $(source))))

group_of = $(firstword $(subst _, ,$1))
GROUPS := $(sort $(foreach suite,$(SUITES),$(call group_of,$(suite))))
suites_of = $(filter $1 $1_%,$(SUITES))

# These groups state what retail does. They judge the pure build, and the shipped one too while no
# row in force changes anything observable. The other groups test the shipped build. The sanitizers
# meet the shipped core in those and in the twins, so they are spared the second round.
RETAIL_GROUPS := physics motion note pin
builds_of = $(if $(filter $(RETAIL_GROUPS),$(call group_of,$1)),pure $(if $(OBSERVABLE_ROWS)$(SANITIZE),,shipped),shipped)

# $(call results_of,SUITES,HOW): HOW is `together` or `alone`.
results_of = $(foreach suite,$1,$(foreach build,$(call builds_of,$(suite)),$(OUT)/tests/$(build)/$2/$(suite).result))

# Archives, so that a program takes from each only what it calls. The scene library knows the core
# by its public headers alone, so one compilation serves both builds. So do all the groups that the
# sanitizers run on the shipped build, for which the library itself will do.
core_objects = $(if $(and $(SANITIZE),$(filter shipped,$1)),$(CORE_OBJECT),$(call objects,$1,tangled/core/*.c tangled/motion/*.c))
$(foreach build,pure shipped,\
    $(eval $(call archive,$(OUT)/obj/$(build)/core.a,$(call core_objects,$(build))))\
    $(eval $(call archive,$(OUT)/obj/$(build)/dat.a,$(call objects,$(build),tangled/dat/*.c)))\
    $(eval $(call archive,$(OUT)/obj/$(build)/scenes.a,$(filter-out %/main.o,$(call objects,shipped,tangled/acphys/*.c))))\
    $(foreach group,$(sort physics motion $(GROUPS)),\
        $(eval $(call archive,$(OUT)/obj/$(build)/support-$(group).a,\
            $(call objects,$(build),tests/support/$(group)_*.c tests/support/$(group)/*.c)))))

# What a group's suites link, as archives under $(OUT)/obj/BUILD, and what must be built before they
# run. A part of the project may add to NEEDS_group or NEEDS_suite, or give a suite LINKS of its own.
LINKS_physics := support-physics core
LINKS_motion := support-motion support-physics core
LINKS_motion_conformance := scenes
LINKS_dat := support-dat dat core
LINKS_make := support-tools
LINKS_compiler := support-compiler plumbline
links_of = $(or $(LINKS_$1),support-$1 support-motion support-physics scenes dat core)
NEEDS_compiler += $(PLUMBLINE)
CHECK_LIBS = $(eval CHECK_LIBS := $$(shell pkg-config --libs check))$(CHECK_LIBS)

# $(call program_rule,BUILD,NAME,SUITES,GROUP)
define program_rule
$(OUT)/tests/$1/$2: $(foreach suite,$3,$(OUT)/obj/$1/$(SOURCE_$(suite)).o) $(OUT)/obj/shipped/tests/runner.o \
    $(patsubst %,$(OUT)/obj/$1/%.a,$(call links_of,$4) $(foreach suite,$(filter-out $4,$3),$(LINKS_$(suite))))
	$$(call say,LINK) $$(LINK) -o $$@ $$(filter %.o,$$^) -Wl,--start-group $$(filter %.a,$$^) -Wl,--end-group \
	    $(if $(filter compiler,$4),$$(COMPILER_LIBS),-ljansson -lm -pthread) $$(CHECK_LIBS)
endef

# $(call result_rule,BUILD,HOW,SUITE,PROGRAM). A failing suite does not stop the others: its result
# file records the failure for the summary.
define result_rule
$(OUT)/tests/$1/$2/$3.result: $(OUT)/tests/$1/$4 $$$$(NEEDS_$(call group_of,$3)) $$$$(NEEDS_$3) always
	@mkdir -p $$(@D); sh spec/make/suites.sh run $$< $(notdir $(SOURCE_$3)) '$3 ($1)' $(OUT) $$@
endef

NAMED_SUITES := $(filter-out $(GROUPS),$(filter $(MAKECMDGOALS:test-%=%) $(basename $(notdir $(MAKECMDGOALS))) tools_shortcuts,$(SUITES)))

.SECONDEXPANSION:
$(foreach build,pure shipped,\
    $(foreach group,$(GROUPS),\
        $(eval $(call program_rule,$(build),$(group),$(call suites_of,$(group)),$(group)))\
        $(foreach suite,$(call suites_of,$(group)),$(eval $(call result_rule,$(build),together,$(suite),$(group)))))\
    $(foreach suite,$(NAMED_SUITES),\
        $(eval $(call program_rule,$(build),$(suite),$(suite),$(call group_of,$(suite))))\
        $(eval $(call result_rule,$(build),alone,$(suite),$(suite)))))

TEST_GOALS := test $(addprefix test-,$(GROUPS) $(NAMED_SUITES))
.PHONY: always $(TEST_GOALS)
# These test Make and other builds of the core, in which the sanitizers have no part.
UNSANITIZED := $(if $(SANITIZE),compiler_make make_% tools_determinism)
test: $(call results_of,$(filter-out $(UNSANITIZED) $(EXCEPT),$(SUITES)),together) core
$(foreach group,$(GROUPS),$(eval test-$(group): $(call results_of,$(call suites_of,$(group)),together)))
$(foreach suite,$(NAMED_SUITES),$(eval test-$(suite): $(call results_of,$(suite),alone)))

# A failure names its line, which must be today's even if prose has moved it since it was compiled.
$(TEST_GOALS):
	@failed=$$(sh spec/make/suites.sh failed $(filter %.result,$^)); \
	if [ -n "$$failed" ] && sh spec/make/lines.sh exact; then \
	    echo 'Prose has moved some lines. Compiling again, to say where these failures are now:'; \
	    $(MAKE) -f spec/make/rules.mk $$failed; fi
	@sh spec/make/suites.sh total $(filter %.result,$^)

# The core names nothing of the motion layer: every one of its objects links with none of that.
test: $(if $(wildcard build/shipped/tangled/motion),$(OUT)/tests/core-alone)
$(OUT)/tests/core-alone: $(call objects,pure,tangled/core/*.c) $(OUT)/obj/shipped/tests/runner.o
	$(call say,LINK) $(LINK) -o $@ $^ -lm $(CHECK_LIBS)

## debug-pin: build the pin of ROW=AD-55 on that row's mutant, for gdb, as build/debug/pin
.PHONY: debug-pin
export ROW
debug-pin: $(PLUMBLINE)
	@test -e "tests/pin/$$ROW.c" || { echo "error: name a row that has a pin, as in ROW=AD-55" >&2; exit 2; }
	@$(PLUMBLINE) tangle --quiet --out build/debug/mutant --with "$$ROW"
	@tree=build/debug/mutant; $(CC) -std=c11 -O0 -g3 -w $(EXACT) $(call includes,$$tree,tests/pin) -o build/debug/pin \
	    "$$tree/tests/pin/$$ROW.c" $$tree/tests/runner.c $(patsubst build/pure/%,$$tree/%,$(filter-out %/main.c,$(wildcard \
	    $(addprefix build/pure/,$(foreach group,pin physics motion,tests/support/$(group)_*.c) \
	    $(foreach folder,core motion dat acphys,tangled/$(folder)/*.c))))) -ljansson -lm -pthread $(CHECK_LIBS)
	@echo 'CK_FORK=no gdb build/debug/pin'

# The notes count calls, and so does the test of conformance, each in the build that it judges.
$(foreach build,pure shipped,$(eval \
    $(addprefix $(OUT)/tests/$(build)/,note $(if $(SOURCE_physics_conformance),physics) $(filter note_% physics_conformance,$(SUITES))): \
        $(OUT)/traced/$(build).o $(OUT)/obj/$(build)/scenes.a $(OUT)/obj/$(build)/dat.a))
NEEDS_tools += $(ACPHYS)

# The shipped core as each compiler builds it, for the test of determinism: COMPILER-OLEVEL.so.
COMPILERS_BUILDS := $(foreach compiler,gcc clang,$(foreach level,0 2,build/compilers/$(compiler)-O$(level).so))
NEEDS_tools_determinism += $(COMPILERS_BUILDS)
$(COMPILERS_BUILDS): build/compilers/%.so: $(addprefix build/shipped/,$(call core_files,shipped)) \
    build/shipped/tangled/acphys/engine.c build/shipped/tangled/acphys/engine.h $(call remember,compilers,$(EXACT) $(CORE_CFLAGS))
	$(call say,CC) $(subst -O, -O,$*) -std=c11 $(EXACT) $(CORE_CFLAGS) -Ibuild/shipped/tangled/include \
	    -shared -Wl,-Bsymbolic -o $@ $(call one_unit,$(filter %.c,$^)) -lm

# The tests of traces compare retail's with those of ACE's variant.
$(eval $(call traced_core,ACE,pure,--with ACE))
$(OUT)/traced/ACE.stamp: $(ROWS_SEEN)
NEEDS_tools_trace += $(OUT)/traced/acphys-pure $(OUT)/traced/acphys-ACE
$(OUT)/traced/acphys-%: $(ACPHYS_OBJECTS) $(OUT)/traced/%.o $(OUT)/obj/pure/core.a $(ACPHYS_LIST)
	$(LINK_ACPHYS)

# Tests of the library that need builds of their own; spec/physics/89-promises.nw and 91-twins.nw
# explain them.

## twins: compare the shipped core with one that has no shortcuts, on SEEDS (7) crowds a scene
## test-threads: run two worlds on two threads under ThreadSanitizer
.PHONY: twins test-threads
ci: test-threads

SEEDS ?= $(if $(SANITIZE),1,7)
TWINS := $(OUT)/twins
WANDER := $(OUT)/obj/shipped/tests/twins/wander.o $(OUT)/obj/shipped/scenes.a

# The twin is the pure build, unless rows that do change results are in force.
$(TWINS)/shipped: $(WANDER) $(OUT)/lib/libacphys.a
$(TWINS)/plain: $(WANDER) $(if $(OBSERVABLE_ROWS),$(TWINS)/observable.o,$(OUT)/obj/pure/core.a)
$(TWINS)/shipped $(TWINS)/plain: $(call remember,twins,$(OBSERVABLE_ROWS))
	$(call say,LINK) $(LINK) -o $@ $(filter %.o %.a,$^) -ljansson -lm -pthread

$(TWINS)/observable.o: $(CORE_OBJECT) $(PLUMBLINE)
	@$(PLUMBLINE) tangle --quiet --out $(TWINS)/tree --with '$(OBSERVABLE_ROWS)'
	$(call say,CC) $(COMPILE) -I$(TWINS)/tree/tangled/include -c -o $@ \
	    $(call one_unit,$(addprefix $(TWINS)/tree/,$(filter %.c,$(call core_files,pure))))

$(TWINS)/%.hashes: $(TWINS)/% $(SCENES_SEEN) $(call remember,seeds,$(SEEDS))
	$(call say,RUN) $< $(SEEDS) tests/scenes/*/*.json $(patsubst %,tests/scenes/motion/%/*.json,stories random bench) >$@

NEEDS_tools_shortcuts += $(TWINS)/shipped.hashes $(TWINS)/plain.hashes
twins: test-tools_shortcuts

# The sanitizer cannot map its shadow memory under every kernel's randomised layout.
build/threads/physics_threads: build/shipped/tests/physics/library/threads.c build/shipped/tests/runner.c \
    $(addprefix build/shipped/,$(call core_files,shipped)) $(wildcard build/shipped/tests/support/physics_*.h)
	$(call say,CC) clang -std=c11 -g -w $(EXACT) -fsanitize=thread $(call includes,build/shipped,tests/) -o $@ \
	    $(filter %.c,$^) -lm -pthread $(CHECK_LIBS)

test-threads: build/threads/physics_threads
	@TSAN_OPTIONS=halt_on_error=1 CK_FORK=no $$(setarch -R true 2>/dev/null && echo setarch -R) $<

# Each root tests/fuzz/GROUP_topic.c is a libFuzzer target. One of the compiler group is linked with
# the compiler, any other with the scene library, the loader and the core. Its seeds are the files
# in tests/fixtures/fuzz/GROUP_topic and in SEEDS_GROUP_topic; what it learns stays in build/fuzz.

## fuzz: run each fuzzer for FUZZ_SECONDS (600); fuzz-NAME runs one
FUZZ_SECONDS ?= 600
SEEDS_compiler_import := tests/fixtures/symbols
FUZZ_OPTIONS_compiler_pins := -max_len=512
FUZZERS := $(basename $(notdir $(wildcard build/shipped/tests/fuzz/*.c)))
FUZZ_CC := clang -O1 -g $(EXACT) -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

fuzz_objects = $(patsubst build/shipped/%.c,build/fuzz/obj/%.o,\
    $(filter-out %/main.c,$(wildcard $(addprefix build/shipped/tangled/,$1))))
$(eval $(call archive,build/fuzz/compiler.a,$(call fuzz_objects,plumbline/*/*.c)))
$(eval $(call archive,build/fuzz/physics.a,$(call fuzz_objects,acphys/*.c dat/*.c core/*.c motion/*.c)))

build/fuzz/obj/%.o: build/shipped/%.c
	$(call say,CC) $(FUZZ_CC) -std=c11 -fsanitize=fuzzer-no-link -MMD -MP $(call includes,build/shipped,$*) -c -o $@ $<

define fuzzer_rules
build/fuzz/bin/$1: build/fuzz/obj/tests/fuzz/$1.o build/fuzz/$(if $(filter compiler_%,$1),compiler,physics).a
	$$(call say,LINK) $$(FUZZ_CC) -fsanitize=fuzzer -o $$@ $$^ $(if $(filter compiler_%,$1),$$(COMPILER_LIBS),-ljansson -lm -pthread)

fuzz-$1: build/fuzz/bin/$1
	@mkdir -p build/fuzz/corpus/$1
	$$< -max_total_time=$$(FUZZ_SECONDS) -timeout=20 -rss_limit_mb=2048 -close_fd_mask=3 -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=build/fuzz/$1- $$(FUZZ_OPTIONS_$1) \
	    build/fuzz/corpus/$1 $$(wildcard tests/fixtures/fuzz/$1) $$(SEEDS_$1)
endef
$(foreach fuzzer,$(FUZZERS),$(eval $(call fuzzer_rules,$(fuzzer))))

.PHONY: fuzz $(FUZZERS:%=fuzz-%)
fuzz: $(FUZZERS:%=fuzz-%)

-include $(wildcard build/fuzz/obj/*/*/*.d build/fuzz/obj/*/*/*/*.d)
