# Installing and packing; spec/tools/96-installing.nw explains them.

## install: install the programs, libraries, headers, manual pages and theme (PREFIX, DESTDIR, LIBDIR)
## uninstall: remove what install put there
## dist: pack the source into build/plumbline-VERSION.tar.gz
## test-install: install that archive elsewhere, and use it from C, C# and Python
## test-platforms: replay the scenes from the amalgamation, on ARM64 and on 32-bit x86; link the DLLs
## api: record additions to the public interface, and add them to the C# binding; api-check only compares
.PHONY: install uninstall dist test-install test-platforms api api-check
ci: api-check test-platforms

PREFIX ?= /usr/local
export PREFIX DESTDIR LIBDIR
VERSION = $(shell sed -n 's/^.define ACP_VERSION "\(.*\)"/\1/p' tangled/include/acphys.h)
ARCHIVE = build/plumbline-$(VERSION).tar.gz

# Each library has a tangled/package/NAME.pc.in.
PUBLIC_HEADERS := $(sort $(wildcard tangled/include/*.h))
LIBRARIES := acphys acphys_dat
MAN_PAGES := $(patsubst tangled/package/%,$(OUT)/man/%,$(wildcard tangled/package/*.[1-9]))

install: $(PLUMBLINE) $(ACPHYS) $(MAN_PAGES) $(foreach name,$(LIBRARIES),$(OUT)/lib/lib$(name).a $(OUT)/lib/lib$(name).so)
install uninstall:
	@sh tangled/package/install.sh $@ $(OUT) $(VERSION) $(LIBRARIES)
	@printf '%sed: %s\n' $@ "$$DESTDIR$$PREFIX"

all: $(MAN_PAGES)
$(OUT)/man/plumbline.1: $(PLUMBLINE)
$(OUT)/man/acphys.1: $(ACPHYS)
$(OUT)/man/acphys-scene.5: spec/manual/52-scene-format.md
$(MAN_PAGES): $(OUT)/man/%: tangled/package/% tangled/package/man.sh $(PUBLIC_HEADERS)
	$(call say,MAN) sh tangled/package/man.sh $* $(OUT) $(VERSION) >$@

# The same tree gives the same bytes, whoever packs it. SOURCE_DATE_EPOCH sets the files' time.
SHIPPED := Makefile README.md LICENSE spec register tangled tests site \
    $(filter-out . .. .git,$(wildcard .ci .github .git?* .clang-* .plumbline.yaml .*rc .*rc.*))
dist:
	@tar -c -f $(ARCHIVE).new -I 'gzip -n' --exclude=site/html --exclude=__pycache__ \
	    --exclude=bindings/bin --exclude=bindings/obj --sort=name \
	    --owner=0 --group=0 --numeric-owner --mode=go-w \
	    --mtime=@$${SOURCE_DATE_EPOCH:-$$(git log -1 --format=%ct 2>/dev/null || date +%s)} \
	    --transform='s,^,plumbline-$(VERSION)/,S' $(sort $(wildcard $(SHIPPED)))
	@mv $(ARCHIVE).new $(ARCHIVE) && echo $(ARCHIVE)

test-install: dist
	@sh tests/package/installed.sh $(ARCHIVE)

test-platforms:
	@sh spec/make/deps.sh require clang platforms
	@$(MAKE) -s -f spec/make/platforms.mk

api api-check:
	@python3 tests/package/api.py $(if $(filter api,$@),record,check) tests/fixtures/api.txt $(PUBLIC_HEADERS)
	@python3 -B tests/package/csharp.py $(if $(filter api,$@),record,check) $(PUBLIC_HEADERS)
	@$(if $(filter api,$@),$(MAKE) -f spec/make/boot.mk tangle)
