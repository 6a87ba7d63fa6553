# Plumbline. `make help` lists the goals.
#
# Which sources exist is known only after tangling, so there are two stages: this file tangles,
# and then hands each goal to spec/make/rules.mk. Goals run in order, each on all processors.

## all: tangle, check, build the library and programs, and weave the site (the default)
## deps: install the Debian packages that are missing
## core: the library alone, from the committed tangled/; needs only a C compiler
## tangle: bring tangled/ and tests/ up to date (FORCE=1 discards hand edits)
## tangle-check: fail if the generated files are not what the documents give
## clean: remove what was built

.DEFAULT_GOAL := all
.NOTPARALLEL:
MAKEFLAGS += --no-print-directory --no-builtin-rules

FIRST_STAGE := deps core tangle tangle-check clean help
GOALS := $(sort all $(filter-out $(FIRST_STAGE),$(MAKECMDGOALS)))
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

.PHONY: $(FIRST_STAGE) $(GOALS)

$(GOALS): tangle
	@$(MAKE) $(PARALLEL) -f spec/make/rules.mk $@

tangle tangle-check:
	@$(MAKE) $(PARALLEL) -f spec/make/boot.mk $@

core:
	@$(MAKE) $(PARALLEL) -f spec/make/core.mk CORE_TREE=. core

deps:
	@sh spec/make/deps.sh install

# build/written is how the tangler tells its own output from a hand edit, so it stays.
clean:
	rm -rf site/html $(filter-out build/written,$(wildcard build/*))

help:
	@sed -n 's/^## \([^:]*\): /\1	/p' Makefile spec/make/*.mk | expand -t 18 | sed 's/^/make /'
