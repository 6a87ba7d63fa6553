# The site, and the measurements that it shows. Weave only reads those; they are made here.

## site: measure coverage, effects and figures, and weave the site into site/html
## coverage: list the branch outcomes that no test takes (ONLY=path narrows the list)
.PHONY: site measured coverage covered lint-js

# Other parts add their measurements to `measured`. Figures come last, since rows ask for some.
site: measured covered build/measured/acphys $(PLUMBLINE)
	@$(PLUMBLINE) coverage --measure --brief
	@$(PLUMBLINE) figures
	@$(PLUMBLINE) weave

coverage: covered $(PLUMBLINE)
	@$(PLUMBLINE) coverage --measure $(ONLY)

# Figures show retail, whatever rows are in force.
build/measured/acphys: $(call objects,pure,tangled/acphys/main.c) $(OUT)/traced/pure.o \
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
    $(wildcard spec/retail/*.tsv) .plumbline.yaml $(PLUMBLINE)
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
$(eval $(call covered_program,acphys,$(call objects,pure,tangled/acphys/main.c)))

# CI holds the core to the share of outcomes that the project promises.
.PHONY: coverage-floor
ci: coverage-floor
coverage-floor: site
	@$(PLUMBLINE) coverage --brief --minimum 95 tangled/core

lint: lint-js
lint-js: | lint-tools
	NODE_PATH=/usr/share/nodejs eslint --format unix site/assets
	tsc --project site

## test-browser: use the woven site in Chromium
# Debian's Selenium is installed for Debian's Python, which need not be the first on the PATH.
.PHONY: test-browser
ci: test-browser
test-browser: site
	@sh spec/make/deps.sh require browser
	@/usr/bin/python3 -B tests/browser/test_site.py
