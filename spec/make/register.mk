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
EFFECTS_INPUTS := $(sort $(wildcard register/*.nw tests/scenes/*/*.json \
    $(addprefix build/pure/tangled/,core/* motion/* include/* acphys/*.[ch] dat/*)))
measured: effects
effects: build/measured/effects.json
	@:

build/measured/effects.json: $(EFFECTS_INPUTS) $(call remember,effects,$(EFFECTS_INPUTS)) .plumbline.yaml $(PLUMBLINE)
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
	@$(MAKE) -f spec/make/core.mk INTO=$(VARIANT) CORE_TREE=$< core

$(VARIANT)/include/acphys.h: $(VARIANT)/source always
	@mkdir -p $(@D); sed '/^#line /d' $</tangled/include/acphys.h >$@.new; \
	    if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(eval $(call traced_core,variant,pure,--pure --with "$$$$WITH"))
$(OUT)/traced/variant.stamp: $(VARIANT)/source always

$(VARIANT)/bin/acphys: $(ACPHYS_OBJECTS) $(OUT)/traced/variant.o $(VARIANT)/lib/libacphys.a $(ACPHYS_LIST)
	$(LINK_ACPHYS)

test-register: $(PLUMBLINE) $(ACPHYS_OBJECTS) effects
	@$(MAKE) -s -f spec/make/rules.mk variant WITH=ACE
	@python3 tests/register_trial.py $(if $(ALL),--all) $(PLUMBLINE) $(ACPHYS_OBJECTS)
