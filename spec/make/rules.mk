# The second stage of the build, which runs once the documents are tangled. Sources come from
# build/pure and build/shipped, whose #line directives lead every tool back to the documents.
include spec/make/core.mk
include build/register.mk

LLVM ?= $(firstword $(foreach version,20 19 18 17 16 15 14,\
    $(patsubst %/include/clang-c,%,$(wildcard /usr/lib/llvm-$(version)/include/clang-c))) /usr)

PLUMBLINE := $(OUT)/bin/plumbline
ACPHYS := $(OUT)/bin/acphys

# $(call objects,BUILD,PATTERN...): the objects of the pure or the shipped build's sources.
objects = $(patsubst build/%.c,$(OUT)/obj/%.o,$(sort $(wildcard $(addprefix build/$1/,$2))))

COMPILER_INCLUDES := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags gio-2.0 icu-i18n)) -isystem $(LLVM)/include
COMPILER_TESTS := tests/compiler% tests/support/compiler% tests/fuzz/compiler%

# $(call includes,TREE,PATH): the preprocessor's flags for one source of a tree.
includes = $(if $(filter tangled/core/% tangled/motion/% tangled/examples/%,$2),,-D_GNU_SOURCE) -I$1/tangled/include \
    $(addprefix -iquote $1/,$(if $(filter tests/%,$2),tests tests/support tests/support/compiler) \
        $(if $(filter tangled/plumbline/% tangled/bench/compiler% tangled/bench/generate% $(COMPILER_TESTS),$2),tangled/plumbline,\
        $(if $(filter tests/%,$2),tangled/core tangled/motion tangled/acphys tangled/dat))) \
    $(if $(filter tangled/acphys/traced/%,$2),-DPROBE_LEAVES -iquote $(OUT)/traced/shipped) \
    $(if $(filter tangled/plumbline/% tangled/bench/compiler% tangled/bench/generate% $(COMPILER_TESTS),$2),$(COMPILER_INCLUDES))

# Tests are compiled without optimisation, which they do not need, and Check's macros convert freely.
define object_rule
$(OUT)/obj/$1/%.o: build/$1/%.c $(FLAGS)
	$$(call say,CC) $$(COMPILE) $$(call includes,build/$1,$$*) $$(if $$(filter tests/%,$$*),-O0 -Wno-conversion) \
	    $$(MORE_CFLAGS) -c -o $$@ $$<
endef
$(foreach build,pure shipped,$(eval $(call object_rule,$(build))))

# $(eval $(call archive,FILE,OBJECTS)): a static library, made again when an object comes or goes.
define archive
$1: $2 $(call remember,$(subst /,-,$1),$2)
	$$(call say,AR) rm -f $$@; $$(AR) rcs $$@ $$(filter %.o,$$^)
endef

COMPILER_ARCHIVE := $(OUT)/obj/shipped/plumbline.a
COMPILER_LIBS := $(shell pkg-config --libs gio-2.0 icu-i18n) -ljansson -lyaml -lcsv -lcapstone \
    -L$(LLVM)/lib -Wl,-rpath,$(LLVM)/lib -Wl,--as-needed -lclang -lm -pthread
$(eval $(call archive,$(COMPILER_ARCHIVE),$(filter-out %/main.o,$(call objects,shipped,tangled/plumbline/*/*.c))))

# A missing package is named before the compiler can stumble over it.
$(call objects,shipped,tangled/plumbline/*/*.c): | $(OUT)/remembered/packages
$(OUT)/remembered/packages: spec/make/packages.txt
	@sh spec/make/deps.sh require build && touch $@

$(PLUMBLINE): $(OUT)/obj/shipped/tangled/plumbline/main.o $(COMPILER_ARCHIVE)
	$(call say,LINK) $(LINK) -o $@.new $^ $(COMPILER_LIBS) && mv $@.new $@

## check: hold the spec to its citations, rows and evidence
## format: carry clang-format's changes back into the documents (or only FILES=...)
## plumbline: build the compiler alone
## ci: the slower checks that .ci/run makes after the tests and the linters
.PHONY: all check format plumbline ci
all: core check site
	@:

ci:
	@:

plumbline: $(PLUMBLINE)
	@:

check: $(PLUMBLINE)
	@$(PLUMBLINE) check

format: $(PLUMBLINE)
	@$(PLUMBLINE) format $(strip $(FILES))

# Every other file here adds the rules of one part of the project.
include spec/make/tests.mk
include $(filter-out $(MAKEFILE_LIST) spec/make/boot.mk,$(sort $(wildcard spec/make/*.mk)))
-include $(wildcard $(addprefix $(OUT)/obj/*/,tangled/*/*.d tangled/plumbline/*/*.d tests/*.d tests/*/*.d tests/*/*/*.d))
