# Tests of the library that need builds of their own; spec/physics/89-promises.nw and 91-twins.nw
# explain them.

## twins: compare the shipped core with one that has no shortcuts, on SEEDS (7) crowds a scene
## test-threads: run two worlds on two threads under ThreadSanitizer
.PHONY: twins test-threads
ci: test-threads

SEEDS ?= $(if $(SANITIZE),2,7)
TWINS := $(OUT)/twins
TWIN_SCENES := $(sort $(wildcard tests/scenes/*/*.json))
WANDER := $(OUT)/obj/shipped/tests/twins/wander.o $(OUT)/obj/shipped/scenes.a

# The twin is the pure build, unless rows that do change results are in force.
$(TWINS)/shipped: $(WANDER) $(OUT)/lib/libacphys.a
$(TWINS)/plain: $(WANDER) $(if $(OBSERVABLE_ROWS),$(TWINS)/observable.o,$(OUT)/obj/pure/core.a)
$(TWINS)/shipped $(TWINS)/plain: $(call remember,twins,$(OBSERVABLE_ROWS))
	$(call say,LINK) $(LINK) -o $@ $(filter %.o %.a,$^) -ljansson -lm -pthread

$(TWINS)/observable.o: $(CORE_OBJECT) $(PLUMBLINE)
	@$(PLUMBLINE) tangle --quiet --out $(TWINS)/tree --with '$(OBSERVABLE_ROWS)'
	$(call say,CC) $(filter-out -MMD -MP,$(COMPILE)) -I$(TWINS)/tree/tangled/include -c -o $@ \
	    $(call one_unit,$(addprefix $(TWINS)/tree/,$(filter %.c,$(call core_files,pure))))

$(TWINS)/%.hashes: $(TWINS)/% $(TWIN_SCENES) $(call remember,twin-scenes,$(SEEDS) $(TWIN_SCENES))
	$(call say,RUN) $< $(SEEDS) $(TWIN_SCENES) >$@

NEEDS_tools_shortcuts += $(TWINS)/shipped.hashes $(TWINS)/plain.hashes
twins: test-tools_shortcuts

# The sanitizer cannot map its shadow memory under every kernel's randomised layout.
build/threads/physics_threads: build/shipped/tests/physics/library/threads.c build/shipped/tests/runner.c \
    $(addprefix build/shipped/,$(call core_files,shipped)) $(wildcard build/shipped/tests/support/physics_*.h)
	$(call say,CC) clang -std=c11 -g -w $(EXACT) -fsanitize=thread $(call includes,build/shipped,tests/) -o $@ \
	    $(filter %.c,$^) -lm -pthread $(CHECK_LIBS)

test-threads: build/threads/physics_threads
	@TSAN_OPTIONS=halt_on_error=1 CK_FORK=no $$(setarch -R true 2>/dev/null && echo setarch -R) $<
