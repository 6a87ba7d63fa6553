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
