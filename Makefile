# Plumbline. `make help` lists the goals.
#
# Which sources exist is known only after tangling, so there are two stages: this file tangles,
# and then hands each goal to spec/make/rules.mk. Goals run in order, each on all processors.
#
#   boot.mk      the tangler          tests.mk     suites, twins, threads, fuzzers
#   library.mk   flags, libraries     measure.mk   site, coverage, the register's builds, benchmarks
#   rules.mk     the two programs     lint.mk      formatting and the linters
#   package.mk   installing           platforms.mk other compilers and processors

## all: tangle, check, build the library and programs, and weave the site (the default)
## deps: install the missing Debian packages that the goals beside it need; alone, all of them
## core: the library alone, from the committed tangled/; needs only a C compiler
## dat: the loader's library, likewise; with CC=x86_64-w64-mingw32-gcc these two give DLLs
## amalgamation: write each library as one file of C, in build/amalgamation
## watch: weave the site again whenever a document changes
## tangle: bring tangled/ and tests/ up to date (FORCE=1 discards hand edits)
## tangle-check: fail if the generated files are not what the documents give
## clean: remove what was built

.DEFAULT_GOAL := all
.NOTPARALLEL:
MAKEFLAGS += --no-print-directory --no-builtin-rules

FIRST_STAGE := deps core dat amalgamation tangle tangle-check plumbline watch clean help
GOALS := $(sort all $(filter-out $(FIRST_STAGE),$(MAKECMDGOALS)))
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

.PHONY: $(FIRST_STAGE) $(GOALS)

# A change of prose alone compiles nothing, and so leaves old line numbers in what was compiled.
# These goals, and DEBUG=1, would rather have them right, and PRECOMPILE=1 must.
EXACT_GOALS := acphys install variant

$(GOALS): tangle
	@sh spec/make/lines.sh settle
	@$(if $(DEBUG)$(PRECOMPILE)$(filter $(EXACT_GOALS),$@),sh spec/make/lines.sh exact || :)
	@$(MAKE) $(PARALLEL) -f spec/make/rules.mk $@

# A row that no longer tangles is mended with plumbline, so that is built even then, from the last C.
plumbline:
	@$(MAKE) $(PARALLEL) -f spec/make/boot.mk tangle; status=$$?; \
	if [ $$status != 0 ]; then echo 'note: building plumbline from the C that was last tangled' >&2; \
	    [ -d build/shipped ] || { mkdir -p build/pure build/shipped && cp -R tangled build/shipped && \
	        touch build/shipped/.tangled build/register.mk; }; fi; \
	sh spec/make/lines.sh settle && $(MAKE) $(PARALLEL) -f spec/make/rules.mk $@ && exit $$status

tangle tangle-check:
	@$(MAKE) $(PARALLEL) -f spec/make/boot.mk $@

core dat amalgamation:
	@$(MAKE) $(PARALLEL) -f spec/make/library.mk CORE_TREE=. $@

watch:
	@sh spec/make/watch.sh $(MAKE) -s site

deps:
	@sh spec/make/deps.sh install $(filter-out deps,$(MAKECMDGOALS))

# build/written is how the tangler tells its own output from a hand edit, and build/deps was downloaded.
clean:
	rm -rf site/html $(filter-out build/written build/deps,$(wildcard build/*))

help:
	@sed -n 's/^## \([^:]*\): /\1	/p' Makefile spec/make/*.mk | expand -t 18 | sed 's/^/make /'
