# The linters read the committed, clean C: #line would hide misleading indentation from them.
# Each file leaves a stamp under build/lint, so only what changed is looked at again.

## lint: formatting, warnings as errors with gcc and clang, clang-tidy, and the scripts' linters
.PHONY: lint lint-tools lint-format lint-c lint-shell lint-lua lint-python
lint: lint-format lint-c lint-shell lint-lua lint-python
	@echo 'lint found nothing'

lint-tools:
	@sh spec/make/deps.sh require lint

GENERATED := $(file <build/shipped/.tangled)
LINT_STAMPS := $(patsubst %.c,build/lint/%.ok,$(filter %.c,$(GENERATED)))
lint_flags = -std=c11 $(call includes,.,$1) $(filter-out $(if $(filter tests/%,$1),-Wconversion),$(WARNINGS)) -Werror

lint-format: $(PLUMBLINE) | lint-tools
	@$(PLUMBLINE) format --check

lint-c: $(LINT_STAMPS)
	@:

# The analyser follows paths within a function and into small callees, which takes seconds where a
# deep analysis takes minutes. Tests are spared it: it cannot see that a failed assertion ends one.
# They get clang's warnings through clang-tidy.
build/lint/%.ok: %.c .clang-tidy spec/make/lint.mk | lint-tools
	$(call say,LINT) gcc $(call lint_flags,$*) -fsyntax-only -MMD -MP -MT $@ -MF $(@:.ok=.d) $<
	@$(if $(filter tests/%,$*),:,clang $(call lint_flags,$*) -fsyntax-only $<)
	@clang-tidy --quiet $(if $(filter tests/%,$*),--checks='-clang-analyzer-*') $< -- $(call lint_flags,$*) \
	    -fno-caret-diagnostics -Xclang -analyzer-config -Xclang mode=shallow,max-nodes=20000
	@touch $@

-include $(wildcard $(LINT_STAMPS:.ok=.d))

lint-shell: | lint-tools
	shellcheck .ci/run $(wildcard spec/make/*.sh .github/*.sh) $(filter %.sh,$(GENERATED))

lint-lua: | lint-tools
	$(if $(wildcard site/*.lua),luacheck --quiet --config site/.luacheckrc $(wildcard site/*.lua))

PYTHON_FILES := $(filter %.py,$(GENERATED))
lint-python: | lint-tools
	$(if $(PYTHON_FILES),flake8 --max-line-length 110 $(PYTHON_FILES))
	$(if $(filter tangled/%,$(PYTHON_FILES)),mypy --strict --cache-dir build/lint/mypy $(filter tangled/%,$(PYTHON_FILES)))
