# The linters read the committed, clean C: #line would hide misleading indentation from them.
# Each file leaves a stamp under build/lint, so only what changed is looked at again.

## lint: formatting, layers, warnings as errors with gcc and clang, clang-tidy, and the scripts' linters
## format: carry clang-format's changes back into the documents (or only FILES=...)
LINTS := $(addprefix lint-,format layers c shell lua python js)
.PHONY: format lint lint-tools $(LINTS)
lint: $(LINTS)
	@echo 'lint found nothing'

lint-tools:
	@sh spec/make/deps.sh require lint

# gcc need not read again what it has just compiled with -Werror, as in CI.
STAMPS := build/lint$(if $(filter -Werror,$(CPPFLAGS)),/strict)
compiled_strictly = $(if $(filter -Werror,$(CPPFLAGS)),$(wildcard $(OUT)/obj/shipped/$1.o))
LINT_STAMPS := $(patsubst %.c,$(STAMPS)/%.ok,$(filter %.c,$(GENERATED)))
lint_flags = -std=c11 $(call includes,.,$1) $(call warnings,$1) -Werror

# Each version of clang-format lays out some construct in a way of its own, so only one is asked.
FORMATTER = $(shell for name in clang-format-14 clang-format; do \
    $$name --version 2>/dev/null | grep -q 'version 14\.' && command -v $$name && break; done)
with_formatter = mkdir -p build/lint/bin && ln -sf '$(FORMATTER)' build/lint/bin/clang-format && \
    PATH="$$PWD/build/lint/bin:$$PATH" $1
NO_FORMATTER := the layout is that of clang-format 14, which is not installed

format: $(PLUMBLINE)
	@$(if $(FORMATTER),$(call with_formatter,$(PLUMBLINE) format $(strip $(FILES))),echo 'error: $(NO_FORMATTER)' >&2; exit 2)

lint-format: $(PLUMBLINE)
	@$(if $(FORMATTER),$(call with_formatter,$(PLUMBLINE) format --check),echo 'note: $(NO_FORMATTER), so it is left to CI' >&2)

lint-layers:
	@sh spec/make/layers.sh

# Later versions add checks of their own to the families that .clang-tidy names.
TIDY := $(notdir $(or $(shell command -v clang-tidy-14),clang-tidy))

lint-c: $(LINT_STAMPS)
	@:

# The analyser follows paths within a function and into small callees, which takes seconds where a
# deep analysis takes minutes. Tests are spared it: it cannot see that a failed assertion ends one.
# clang's own warnings come through clang-tidy, which saves parsing each file a third time.
$(STAMPS)/%.ok: %.c $$(call compiled_strictly,$$*) .clang-tidy spec/make/lint.mk | lint-tools
	$(call say,LINT) $(if $(call compiled_strictly,$*),:,gcc $(call lint_flags,$*) -fsyntax-only -MMD -MP -MT $@ -MF $(@:.ok=.d) $<)
	@$(TIDY) --quiet $(if $(filter tests/%,$*),--checks='-clang-analyzer-*') $< -- $(call lint_flags,$*) $(CLANG_WARNINGS) \
	    -fno-caret-diagnostics -Xclang -analyzer-config -Xclang mode=shallow,max-nodes=5000
	@touch $@

$(STAMPS)/tangled/acphys/traced/engine.ok: $(OUT)/traced/shipped/probes.h

-include $(wildcard $(LINT_STAMPS:.ok=.d))

lint-shell: | lint-tools
	shellcheck .ci/run $(wildcard spec/make/*.sh .github/*.sh) $(filter %.sh,$(GENERATED))

lint-lua: | lint-tools
	$(if $(wildcard site/*.lua),luacheck --quiet --config site/.luacheckrc $(wildcard site/*.lua))

PYTHON_FILES := $(filter %.py,$(GENERATED))
lint-python: | lint-tools
	$(if $(PYTHON_FILES),flake8 --max-line-length 110 $(PYTHON_FILES))
	$(if $(filter tangled/%,$(PYTHON_FILES)),mypy --strict --cache-dir build/lint/mypy $(filter tangled/%,$(PYTHON_FILES)))

lint-js: | lint-tools
	NODE_PATH=/usr/share/nodejs eslint --format unix site/assets site/playground
	tsc --project site
	tsc --project site/playground
