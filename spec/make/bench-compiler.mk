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
