# The site, and the measurements that it shows. Weave only reads those; they are made here.

## site: measure coverage, effects and figures, and weave the site into site/html
## coverage: list the branch outcomes that no test takes (ONLY=path narrows the list)
.PHONY: site measured coverage covered

# Other parts add their measurements to `measured`. Figures come last, since rows ask for some.
site: measured covered build/measured/acphys $(PLUMBLINE)
	@$(PLUMBLINE) coverage --measure --brief
	@$(PLUMBLINE) figures
	@$(PLUMBLINE) weave

coverage: covered $(PLUMBLINE)
	@$(PLUMBLINE) coverage --measure $(ONLY)

# Figures show retail, whatever rows are in force.
build/measured/acphys: $(call objects,shipped,tangled/acphys/main.c) $(OUT)/traced/pure.o \
    $(addprefix $(OUT)/obj/pure/,scenes.a dat.a core.a)
	$(call say,LINK) $(LINK) -s -o $@ $^ -ljansson -lm -pthread

# The pure build with a probe at every branch, linked with the suites that state what retail does
# and with the scene player. The settings name these programs, under `coverage`.
COVERED := build/covered
COVERED_GROUPS := physics motion note pin dat
covered: $(addprefix $(COVERED)/,$(COVERED_GROUPS) acphys)

covered_sources = $(patsubst build/pure/%,$(COVERED)/%,$(sort $(wildcard $(addprefix build/pure/tangled/,$1))))
COVERED_TEXT := $(call covered_sources,core/* motion/* dat/* include/*)

$(COVERED)/instrumented: $(COVERED_TEXT:$(COVERED)/%=build/pure/%) $(call remember,covered,$(COVERED_TEXT)) \
    $(TABLES_SEEN) $(PLUMBLINE)
	$(call say,PROBE) $(PLUMBLINE) instrument --pure --out $(COVERED) && \
	    $(PLUMBLINE) coverage --recorder $(COVERED)/recorder.c && touch $@

# Only the files that changed are rewritten, and only what reads those is compiled again.
$(COVERED_TEXT) $(addprefix $(COVERED)/,probes.h probes.c recorder.c): $(COVERED)/instrumented
	@:

COVERED_COMPILE = $(CC) -std=c11 -D_GNU_SOURCE $(EXACT) -w -I$(COVERED)/tangled/include
COVERED_HEADERS := $(filter %.h,$(COVERED_TEXT)) $(COVERED)/probes.h
COVERED_OBJECTS := $(patsubst %.c,%.o,$(filter %.c,$(COVERED_TEXT)) $(COVERED)/probes.c)

$(COVERED)/%.o: $(COVERED)/%.c $(COVERED_HEADERS)
	$(call say,CC) $(COVERED_COMPILE) -c -o $@ $<

# The physics and motion suites call inline functions of the core's headers, so they are compiled again with the
# probed ones. The other suites' objects are those of `make test`.
$(COVERED)/tests/%.o: build/pure/tests/%.c $(COVERED_HEADERS) $(wildcard build/pure/tests/support/*.h)
	$(call say,CC) $(COVERED_COMPILE) -iquote $(COVERED)/tangled/core -iquote $(COVERED)/tangled/motion \
	    $(call includes,build/pure,tests/$*) -c -o $@ $<

$(eval $(call archive,$(COVERED)/core.a,$(COVERED_OBJECTS)))

covered_suites = $(foreach suite,$(call suites_of,$1),\
    $(if $(filter physics motion,$1),$(COVERED),$(OUT)/obj/pure)/$(SOURCE_$(suite)).o)

# $(call covered_program,NAME,OBJECTS AND ARCHIVES)
define covered_program
$(COVERED)/$1: $2 $(COVERED)/recorder.o $(COVERED)/core.a $(OUT)/obj/pure/scenes.a $(call remember,covered-$1,$2)
	$$(call say,LINK) $$(LINK) -s -o $$@ $$(filter %.o,$$^) -Wl,--start-group $$(filter %.a,$$^) -Wl,--end-group \
	    -ljansson -lm -pthread $$(CHECK_LIBS)
endef

$(foreach group,$(COVERED_GROUPS),$(eval $(call covered_program,$(group),$(call covered_suites,$(group)) \
    $(OUT)/obj/shipped/tests/runner.o $(OUT)/traced/pure.o \
    $(patsubst %,$(OUT)/obj/pure/support-%.a,$(sort physics motion $(filter $(group),$(GROUPS)))))))
$(eval $(call covered_program,acphys,$(call objects,shipped,tangled/acphys/main.c)))

## witness: compare each branch's counts with the reference's (RECORD=1 writes the verdicts down)
.PHONY: witness
ci: witness
witness: build/measured/acphys $(PLUMBLINE)
	@$(PLUMBLINE) witness $(if $(RECORD),--record)

# CI holds the core to the share of outcomes that the project promises.
.PHONY: coverage-floor
ci: coverage-floor
coverage-floor: site
	@$(PLUMBLINE) coverage --brief --minimum 95 tangled/core
	@$(PLUMBLINE) coverage --brief --minimum 95 tangled/motion

## test-browser: use the woven site in Chromium
# Debian's Selenium is installed for Debian's Python, which need not be the first on the PATH.
.PHONY: test-browser browse-pages
test-browser: browse-pages
browse-pages: site
	@sh spec/make/deps.sh require browser
	@/usr/bin/python3 -B tests/browser/test_site.py

# The register's builds: mutants, which plumbline makes and caches by itself, and variants.

## sabotage: require every row's pin to catch its mutant
## effects: measure what each row changes in the scenes
## variant: retail plus WITH="AD-66 AD-69", or a port's rows (WITH=ACE), in build/variant
## test-register: hold ACE's variant, the effects and explain to the real scenes (ALL=1: with every row)
.PHONY: sabotage effects variant test-register

ci: sabotage test-register
sabotage: $(PLUMBLINE)
	@$(PLUMBLINE) sabotage --all

# plumbline knows by content which measurements are still good. The time stamps only spare it the asking.
EFFECTS_INPUTS := $(sort $(wildcard $(addprefix build/pure/tangled/,core/* motion/* include/* acphys/*.[ch] dat/*)))
measured: effects
effects: build/measured/effects.json
	@:

build/measured/effects.json: $(EFFECTS_INPUTS) $(call remember,effects,$(EFFECTS_INPUTS)) \
    $(ROWS_SEEN) $(SCENES_SEEN) $(TABLES_SEEN) $(PLUMBLINE)
	$(call say,RUN) $(PLUMBLINE) effects --quiet && touch $@

# A variant's library is made by the rules of the real one, from a tangle of its own. WITH reaches
# plumbline through the environment, so the shell never reads it.
VARIANT := build/variant
export WITH

variant: $(VARIANT)/bin/acphys $(VARIANT)/include/acphys.h
	@printf '%s holds retail%s\n' $(VARIANT) "$${WITH:+ plus $$WITH}"

$(VARIANT)/source: $(PLUMBLINE) always
	@$(PLUMBLINE) tangle --out $@ --with "$$WITH"

$(VARIANT)/lib/libacphys.a: $(VARIANT)/source always
	@$(MAKE) -f spec/make/library.mk INTO=$(VARIANT) CORE_TREE=$< $(VARIANT_LEVEL:%=LEVEL_acphys=%) core

$(VARIANT)/include/acphys.h: $(VARIANT)/source always
	@mkdir -p $(@D); sed '/^#line /d' $</tangled/include/acphys.h >$@.new; \
	    if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(eval $(call traced_core,variant,pure,--pure --with "$$$$WITH"))
$(OUT)/traced/variant.stamp: $(VARIANT)/source always

$(VARIANT)/bin/acphys: $(ACPHYS_OBJECTS) $(OUT)/traced/variant.o $(VARIANT)/lib/libacphys.a $(ACPHYS_LIST)
	$(LINK_ACPHYS)

# This variant is run once, and would not repay optimising.
test-register: $(PLUMBLINE) $(ACPHYS_OBJECTS) effects
	@$(MAKE) -s -f spec/make/rules.mk variant WITH=ACE VARIANT_LEVEL=-O0
	@python3 tests/register_trial.py $(if $(ALL),--all,$(if $(BRIEF),--brief)) $(PLUMBLINE) $(ACPHYS_OBJECTS)

# The core's benchmarks; spec/tools/52-benchmarks.nw explains them.

## bench: measure the core and the compiler; bench-steps and bench-scale are the core's two parts
.PHONY: bench bench-core bench-steps bench-scale
BENCH_STEPS = sh tangled/bench/steps.sh $(OUT)/bench/shipped $(OUT)/bench/untuned tests/scenes
BENCH_SCALE = $(OUT)/bench/scale tests/scenes/bench/bench-terrain.json

bench: bench-core

# One recipe, so that nothing is built or measured while something else is being timed.
bench-core: $(OUT)/bench/shipped $(OUT)/bench/untuned $(OUT)/bench/scale
	@sh spec/make/deps.sh require bench
	@$(BENCH_STEPS) && echo && $(BENCH_SCALE)

bench-steps: $(OUT)/bench/shipped $(OUT)/bench/untuned
	@$(BENCH_STEPS)

bench-scale: $(OUT)/bench/scale
	@$(BENCH_SCALE)

# acphys without its instrumented core, which timing does not use.
$(OUT)/bench/shipped: $(ACPHYS_OBJECTS) $(OUT)/lib/libacphys.a $(ACPHYS_LIST)
	$(LINK_ACPHYS)

$(OUT)/bench/untuned: $(ACPHYS_OBJECTS) $(OUT)/obj/pure/core.a $(ACPHYS_LIST)
	$(LINK_ACPHYS)

$(OUT)/bench/scale: $(OUT)/obj/shipped/tangled/bench/scale.o $(OUT)/obj/shipped/scenes.a $(OUT)/lib/libacphys.a
	$(LINK_ACPHYS)

# The compiler's benchmark; spec/compiler/tangle/90-benchmark.nw explains it.

## bench-compiler: the compiler against its yardsticks, and on a spec ten times our size
.PHONY: bench bench-compiler
bench: bench-compiler

$(OUT)/bench/compiler: $(call objects,shipped,tangled/bench/compiler.c tangled/bench/generate.c) $(COMPILER_ARCHIVE)
	$(call say,LINK) $(LINK) -o $@ $^ $(COMPILER_LIBS)

# Under `make bench` the core is timed first, and only once all building is done.
ifneq ($(filter bench,$(MAKECMDGOALS)),)
bench-core: | all $(OUT)/bench/compiler
bench-compiler: | bench-core
endif

bench-compiler: all $(OUT)/bench/compiler
	@sh spec/make/deps.sh require bench
	@$(OUT)/bench/compiler $(PLUMBLINE)
	@touch build/bench/before && $(MAKE) -s -f Makefile all >/dev/null
	@echo "files written by a second make: $$(find build site tangled tests -type f -newer build/bench/before | wc -l)"
