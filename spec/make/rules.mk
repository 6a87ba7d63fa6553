# The second stage of the build, which runs once the documents are tangled. Sources come from
# build/pure and build/shipped, whose #line directives lead every tool back to the documents.
include spec/make/library.mk
include build/register.mk

# LLVM=FOLDER chooses one. libclang finds stddef.h and its like in the resource folder.
LLVM := $(or $(shell LLVM='$(LLVM)' sh spec/make/deps.sh llvm),/usr)
CLANG_RESOURCES := $(patsubst %/include/stddef.h,%,$(lastword $(wildcard $(LLVM)/lib*/clang/*/include/stddef.h)))
COMPILER_FLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I gio-2.0 icu-i18n)) \
    $(if $(filter /usr,$(LLVM)),,-isystem $(LLVM)/include) $(CLANG_RESOURCES:%=-DCLANG_RESOURCE_DIR=\"%\")

PLUMBLINE := $(OUT)/bin/plumbline
ACPHYS := $(OUT)/bin/acphys

# $(call objects,BUILD,PATTERN...): the objects of the pure or the shipped build's sources.
objects = $(patsubst build/%.c,$(OUT)/obj/%.o,$(sort $(wildcard $(addprefix build/$1/,$2))))

# $(call watched,NAME,FOLDERS) names a file that is rewritten when anything in the folders changes.
# Users' files are never prerequisites themselves, since Make cannot take a blank or a colon in a name.
watched = $(call remember,$1,$(shell find $2 -type f -printf '%p %s %T@\n' 2>/dev/null | sort | cksum))
SCENES_SEEN := $(call watched,scenes,tests/scenes)
ROWS_SEEN := $(call watched,rows,register)
TABLES_SEEN := $(call watched,tables,spec/retail/*.tsv .plumbline.yaml)

# $(call one_unit,SOURCES) gives the arguments that compile the sources as one.
one_unit = $(addprefix -include ,$(wordlist 2,$(words $1),$1)) $(firstword $1)

# $(call includes,TREE,PATH): the preprocessor's flags for one source of a tree.
PLAIN_C := $(addprefix tangled/,core/% motion/% dat/% examples/%)
OF_COMPILER := tangled/plumbline/% tangled/bench/compiler% tangled/bench/generate% \
    tests/compiler% tests/support/compiler% tests/fuzz/compiler%
includes = $(strip $(if $(filter $(PLAIN_C),$2),,-D_GNU_SOURCE) -I$1/tangled/include \
    $(if $(filter tests/%,$2),$(addprefix -iquote $1/,tests tests/support tests/support/compiler)) \
    $(if $(filter $(OF_COMPILER),$2),-iquote $1/tangled/plumbline $(COMPILER_FLAGS),\
        $(if $(filter tests/%,$2),$(addprefix -iquote $1/tangled/,core motion acphys dat))) \
    $(if $(filter tests/fuzz/%,$2),-iquote $1/tangled) \
    $(if $(filter tangled/acphys/traced/%,$2),-DPROBE_LEAVES -iquote $(OUT)/traced/shipped))

# Tests are compiled without optimisation, which they do not need, and Check's macros convert freely.
compile_for = $(COMPILE) $(call includes,build/$1,$2) $(if $(filter tests/%,$2),-O0 -Wno-conversion) -MMD -MP

define object_rule
$(OUT)/obj/$1/%.o: build/$1/%.c $(FLAGS)
	$$(call say,CC) $$(call compile_for,$1,$$*) $$(patsubst %.gch,-iquote . -include %,$$(filter %.gch,$$^)) -c -o $$@ $$<

$(OUT)/obj/$1/%.h.gch: build/$1/%.h $(FLAGS)
	$$(call say,CC) echo '#include "$$<"' >$$(@:.gch=) && $$(call compile_for,$1,$$*) -iquote . -c -o $$@ $$(@:.gch=)
endef
$(foreach build,pure shipped,$(eval $(call object_rule,$(build))))

# Most of a small file's time goes into its headers. PRECOMPILE=1 reads the commonest of them once:
# the compiler's base, and each helper that a suite begins with. That pays when all is built from nothing.
ifdef PRECOMPILE
$(call objects,shipped,tangled/plumbline/*/*.c): $(OUT)/obj/shipped/tangled/plumbline/base/base.h.gch
$(foreach pair,$(shell cd build/pure && grep -r -m1 '^.include' --include='*.c' tests | \
        sed -n 's,\.c:.include "\(support/\)\?\(.*\.h\)"$$,:\2,p'),\
    $(foreach header,$(wildcard $(addsuffix /$(lastword $(subst :, ,$(pair))),build/pure/tests/support build/pure/tests/support/compiler)),\
        $(foreach folder,$(OUT)/obj/pure $(OUT)/obj/shipped,\
            $(eval $(folder)/$(firstword $(subst :, ,$(pair))).o: $(header:build/pure/%=$(folder)/%.gch)))))
endif

# $(eval $(call archive,FILE,OBJECTS)): a static library, made again when an object comes or goes.
define archive
$1: $2 $(call remember,$(subst /,-,$1),$2)
	$$(call say,AR) rm -f $$@; $$(AR) rcs $$@ $$(filter %.o,$$^)
endef

COMPILER_ARCHIVE := $(OUT)/obj/shipped/plumbline.a
COMPILER_LIBS := $(shell pkg-config --libs gio-2.0 icu-i18n) -lcsv -ljansson -lyaml -lcapstone \
    -L$(LLVM)/lib -Wl,-rpath,$(LLVM)/lib -Wl,--as-needed -lclang -lm -pthread
$(eval $(call archive,$(COMPILER_ARCHIVE),$(filter-out %/main.o,$(call objects,shipped,tangled/plumbline/*/*.c))))

# A missing package is named before the compiler can stumble over it.
$(call objects,shipped,tangled/plumbline/*/*.c): $(call remember,llvm,$(LLVM)) | $(OUT)/remembered/packages
$(OUT)/remembered/packages: spec/make/packages.txt
	@sh spec/make/deps.sh require compiler && touch $@

$(PLUMBLINE): $(OUT)/obj/shipped/tangled/plumbline/main.o $(COMPILER_ARCHIVE)
	$(call say,LINK) $(LINK) -o $@.new $^ $(COMPILER_LIBS) && mv $@.new $@

## check: hold the spec to its citations, rows and evidence
## plumbline: build the compiler alone
## ci: the slower checks (BRIEF=1 leaves out the trials of explain, -flto and 32-bit x86)
.PHONY: all check plumbline ci
all: core dat check site compile-commands
	@:

# Those that keep one processor busy for long come first, so that the others run beside them.
ci: test-browser test-install
	@:

plumbline: $(PLUMBLINE)
	@:

check: $(PLUMBLINE)
	@$(PLUMBLINE) check

## review: review the working tree against the main branch (or BASE=...); SCENES=1 runs the scenes too
## git-setup: make git's hunk headers name the chunk, in this clone
.PHONY: review git-setup

# BASE reaches plumbline through the environment, so neither Make nor the shell reads it.
override BASE := $(value BASE)
export BASE

review: $(PLUMBLINE)
	@$(PLUMBLINE) review $(if $(SCENES),--scenes) -- \
	    "$${BASE:-$$(git rev-parse -q --verify main >/dev/null && echo main || echo origin/main)}"

git-setup:
	git config diff.noweb.xfuncname '^(<<.*>>=)'

# clangd looks for this in build/, from any file under tangled/ or tests/.
## compile-commands: write build/compile_commands.json, for clangd and its like
GENERATED := $(file <build/shipped/.tangled)
as_json = $(subst ",\",$(subst \,\\,$1))
compile_command = {"directory": "$(call as_json,$(CURDIR))", "file": "$1",\
    "command": "$(call as_json,cc -std=c11 $(call warnings,$1) $(call includes,.,$1) -c $1)"}
warnings = $(filter-out $(if $(filter tests/%,$1),-Wconversion),$(WARNINGS))
COMMA := ,

.PHONY: compile-commands
compile-commands core $(PLUMBLINE): | build/compile_commands.json
compile-commands:
	@:

build/compile_commands.json: build/shipped/.tangled spec/make/rules.mk $(call remember,place,$(CURDIR) $(LLVM))
	$(file >$@,[)$(foreach source,$(filter %.c,$(GENERATED)),$(file >>$@,$(call compile_command,$(source))$(if \
	    $(filter $(source),$(lastword $(filter %.c,$(GENERATED)))),,$(COMMA))))$(file >>$@,])

# The acphys command: the scene library, the library that users get, and an instrumented copy of
# the core for call counts and traces.

## acphys: build the acphys command alone
.PHONY: acphys
all acphys: $(ACPHYS)
acphys:
	@:

ACPHYS_OBJECTS := $(call objects,shipped,tangled/acphys/*.c) $(DAT_OBJECT)
ACPHYS_LIST := $(call remember,acphys,$(ACPHYS_OBJECTS))
LINK_ACPHYS = $(call say,LINK) $(LINK) -o $@.new $(filter %.o %.a,$^) -ljansson -lm -pthread && mv $@.new $@

core_files = $(patsubst build/$1/%,%,$(sort $(wildcard $(addprefix build/$1/tangled/,core/*.[ch] motion/*.[ch] include/*.h))))

# $(eval $(call traced_core,NAME,BUILD,OPTIONS)): $(OUT)/traced/NAME.o, the core that
# `plumbline instrument OPTIONS` writes, with the files of BUILD and no global name but its engine's.
# The copy is written again whenever the compiler changes, but compiled again only if it differs.
# Of the copies, the sanitizers watch the one that users get.
# INSTRUMENTER may name a plumbline that is already built, which spares SANITIZE=1 building its own.
INSTRUMENTER ?= $(PLUMBLINE)
define traced_core
$(OUT)/traced/$1.stamp: $(INSTRUMENTER) $(addprefix build/$2/,$(call core_files,$2)) $(TABLES_SEEN) \
    $(call remember,traced-$1,$(call core_files,$2) $3)
	$$(call say,PROBE) $(INSTRUMENTER) instrument --out $(OUT)/traced/$1 $3 >/dev/null && touch $$@

$(addprefix $(OUT)/traced/$1/,probes.c probes.h $(call core_files,$2)): $(OUT)/traced/$1.stamp ;

$(OUT)/traced/$1.o: $(addprefix $(OUT)/traced/$1/,probes.c probes.h $(call core_files,$2)) \
    build/shipped/tangled/acphys/traced/engine.c build/shipped/tangled/acphys/engine.h $(FLAGS)
	$$(call say,CC) $$(filter-out -g% -flto% $(if $(filter shipped,$1),,-fsanitize=% -fno-sanitize-%),$$(COMPILE)) -O0 $(if $(DEBUG),-g) -w -DPROBE_LEAVES -iquote $(OUT)/traced/$1 \
	    -I$(OUT)/traced/$1/tangled/include -c -o $$@.all $$(call one_unit,$$(filter %.c,$$^))
	@objcopy --keep-global-symbol=traced_engine $$@.all $$@
endef
# A trace is for comparing with retail, so the shipped copy leaves the shortcuts out.
$(eval $(call traced_core,shipped,shipped,$(if $(OBSERVABLE_ROWS),--with '$(OBSERVABLE_ROWS)',--pure)))
$(eval $(call traced_core,pure,pure,--pure))

$(ACPHYS): $(ACPHYS_OBJECTS) $(OUT)/traced/shipped.o $(OUT)/lib/libacphys.a $(ACPHYS_LIST)
	$(LINK_ACPHYS)

include spec/make/tests.mk
include spec/make/measure.mk
include spec/make/playground.mk
include spec/make/lint.mk
include spec/make/package.mk
-include $(wildcard $(addprefix $(OUT)/obj/*/,tangled/*/*.d tangled/plumbline/*/*.d tests/*.d tests/*/*.d tests/*/*/*.d))
