# Each suite, tests/GROUP_topic.c, is a program of its own, so that suites build and run side by
# side and one can be run without building the rest.

## test: run every suite; the last line gives the totals (SANITIZE=1 under ASan and UBSan)
## test-GROUP: run one group (physics, note, pin, tools, dat, compiler) or one suite

SUITES := $(filter-out runner,$(basename $(notdir $(wildcard build/shipped/tests/*.c))))
group_of = $(firstword $(subst _, ,$1))
GROUPS := $(sort $(foreach suite,$(SUITES),$(call group_of,$(suite))))

# These groups state what retail does. They judge the pure build, and the shipped one too while no
# row in force changes anything observable. The other groups test the shipped build. The sanitizers
# meet the shipped core in those and in the twins, so they are spared the second round.
RETAIL_GROUPS := physics note pin
builds_of = $(if $(filter $(RETAIL_GROUPS),$(call group_of,$1)),pure $(if $(OBSERVABLE_ROWS)$(SANITIZE),,shipped),shipped)
results_of = $(foreach suite,$1,$(foreach build,$(call builds_of,$(suite)),$(OUT)/tests/$(build)/$(suite).result))

# Archives, so that a suite takes from each only what it calls.
$(foreach build,pure shipped,\
    $(eval $(call archive,$(OUT)/obj/$(build)/core.a,$(call objects,$(build),tangled/core/*.c)))\
    $(eval $(call archive,$(OUT)/obj/$(build)/dat.a,$(call objects,$(build),tangled/dat/*.c)))\
    $(eval $(call archive,$(OUT)/obj/$(build)/scenes.a,$(filter-out %/main.o,$(call objects,$(build),tangled/acphys/*.c))))\
    $(foreach group,$(sort physics $(GROUPS)),\
        $(eval $(call archive,$(OUT)/obj/$(build)/support-$(group).a,$(call objects,$(build),tests/support/$(group)_*.c)))))

# What a group's suites link, as archives under $(OUT)/obj/BUILD, and what must be built before they
# run. A part of the project may add to NEEDS_group or NEEDS_suite.
LINKS_physics := support-physics core
LINKS_compiler := support-compiler plumbline
links_of = $(or $(LINKS_$1),support-$1 support-physics scenes dat core)
NEEDS_compiler += $(PLUMBLINE)
CHECK_LIBS = $(eval CHECK_LIBS := $$(shell pkg-config --libs check))$(CHECK_LIBS)
# There are hundreds of programs to link, and gold takes half the time.
QUICK_LINKER := $(if $(shell command -v ld.gold),-fuse-ld=gold)

# A failing suite does not stop the others: its result file records the failure for the summary.
define suite_rules
$(OUT)/tests/$1/$2: $(OUT)/obj/$1/tests/$2.o $(OUT)/obj/shipped/tests/runner.o \
    $(patsubst %,$(OUT)/obj/$1/%.a,$(call links_of,$3))
	$$(call say,LINK) $$(LINK) $(QUICK_LINKER) -o $$@ $$(filter %.o,$$^) -Wl,--start-group $$(filter %.a,$$^) -Wl,--end-group \
	    $(if $(filter compiler,$3),$$(COMPILER_LIBS),-ljansson -lm -pthread) $$(CHECK_LIBS)

$(OUT)/tests/$1/$2.result: $(OUT)/tests/$1/$2 $$$$(NEEDS_$3) $$$$(NEEDS_$2) always
	@sh spec/make/suites.sh run $$< $1 $(OUT)
endef

.SECONDEXPANSION:
$(foreach suite,$(SUITES),$(foreach build,pure shipped,\
    $(eval $(call suite_rules,$(build),$(suite),$(call group_of,$(suite))))))

TEST_GOALS := test $(addprefix test-,$(GROUPS) $(SUITES))
.PHONY: always $(TEST_GOALS)
test: $(call results_of,$(SUITES)) core
$(foreach name,$(GROUPS) $(SUITES),$(eval test-$(name): $(call results_of,$(filter $(name) $(name)_%,$(SUITES)))))
$(TEST_GOALS):
	@sh spec/make/suites.sh total $(filter %.result,$^)
