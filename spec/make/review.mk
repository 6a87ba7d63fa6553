## review: review the working tree against the main branch (or BASE=...); SCENES=1 runs the scenes too
## git-setup: make git's hunk headers name the chunk, in this clone
.PHONY: review git-setup

BASE ?= $(shell git rev-parse -q --verify main >/dev/null && echo main || echo origin/main)

review: $(PLUMBLINE)
	@$(PLUMBLINE) review $(if $(SCENES),--scenes) -- '$(BASE)'

git-setup:
	git config diff.noweb.xfuncname '^(<<.*>>=)'
