# Each root tests/fuzz/GROUP_topic.c is a libFuzzer target. One of the compiler group is linked with
# the compiler, any other with the scene library, the loader and the core. Its seeds are the files
# in tests/fixtures/fuzz/GROUP_topic and in SEEDS_GROUP_topic; what it learns stays in build/fuzz.

## fuzz: run each fuzzer for FUZZ_SECONDS (600); fuzz-NAME runs one
FUZZ_SECONDS ?= 600
FUZZERS := $(basename $(notdir $(wildcard build/shipped/tests/fuzz/*.c)))
FUZZ_CC := clang -O1 -g $(EXACT) -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

fuzz_objects = $(patsubst build/shipped/%.c,build/fuzz/obj/%.o,\
    $(filter-out %/main.c,$(wildcard $(addprefix build/shipped/tangled/,$1))))
$(eval $(call archive,build/fuzz/compiler.a,$(call fuzz_objects,plumbline/*/*.c)))
$(eval $(call archive,build/fuzz/physics.a,$(call fuzz_objects,acphys/*.c dat/*.c core/*.c motion/*.c)))

build/fuzz/obj/%.o: build/shipped/%.c
	$(call say,CC) $(FUZZ_CC) -std=c11 -fsanitize=fuzzer-no-link -MMD -MP $(call includes,build/shipped,$*) \
	    $(if $(filter tests/%,$*),-iquote build/shipped/tangled) -c -o $@ $<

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

-include $(wildcard build/fuzz/obj/*/*/*.d)
