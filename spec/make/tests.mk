# A suite is tests/GROUP/topic.c, perhaps in a folder within its group's, and is called GROUP_topic.
# A group is linked once for each build, and that program is run once for each suite, side by side.
# A suite that is asked for by name is linked alone, so that it needs no other to compile.

## test: run every suite; the last line gives the totals (SANITIZE=1 under ASan and UBSan)
## test-GROUP: run one group (physics, motion, note, pin, tools, dat, compiler), or one suite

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

# Archives, so that a program takes from each only what it calls.
$(foreach build,pure shipped,\
    $(eval $(call archive,$(OUT)/obj/$(build)/core.a,$(call objects,$(build),tangled/core/*.c tangled/motion/*.c)))\
    $(eval $(call archive,$(OUT)/obj/$(build)/dat.a,$(call objects,$(build),tangled/dat/*.c)))\
    $(eval $(call archive,$(OUT)/obj/$(build)/scenes.a,$(filter-out %/main.o,$(call objects,$(build),tangled/acphys/*.c))))\
    $(foreach group,$(sort physics motion $(GROUPS)),\
        $(eval $(call archive,$(OUT)/obj/$(build)/support-$(group).a,\
            $(call objects,$(build),tests/support/$(group)_*.c tests/support/$(group)/*.c)))))

# What a group's suites link, as archives under $(OUT)/obj/BUILD, and what must be built before they
# run. A part of the project may add to NEEDS_group or NEEDS_suite, or give a suite LINKS of its own.
LINKS_physics := support-physics core
LINKS_motion := support-motion support-physics core
LINKS_dat := support-dat dat core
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

NAMED_SUITES := $(filter-out $(GROUPS),$(filter $(MAKECMDGOALS:test-%=%) $(notdir $(MAKECMDGOALS)) tools_shortcuts,$(SUITES)))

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
test: $(call results_of,$(SUITES),together) core
$(foreach group,$(GROUPS),$(eval test-$(group): $(call results_of,$(call suites_of,$(group)),together)))
$(foreach suite,$(NAMED_SUITES),$(eval test-$(suite): $(call results_of,$(suite),alone)))
$(TEST_GOALS):
	@sh spec/make/suites.sh total $(filter %.result,$^)
