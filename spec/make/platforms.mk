# The library on other compilers and processors; spec/tools/95-platforms.nw explains it. Each is built
# by `library.mk` from the committed files, as a user's would be, into build/platforms/NAME.
HERE := build/platforms
PLATFORMS := native tcc arm64 $(if $(BRIEF),,lto i386)

CC_native := cc
CC_lto := gcc -flto
CC_arm64 := clang --target=aarch64-linux-gnu
CC_i386 := clang --target=i686-linux-gnu
CC_windows := x86_64-w64-mingw32-gcc
LINK_arm64 := -fuse-ld=lld
LINK_i386 := -fuse-ld=lld
LIBS_arm64 := -static -Lbuild/deps/usr/lib/aarch64-linux-gnu
LIBS_i386 := -static -Lbuild/deps/usr/lib/i386-linux-gnu
RUN_arm64 := qemu-aarch64
RUN_i386 := qemu-i386
# Only an optimiser would fuse a multiplication and an addition, which ARM64 can.
LEVEL_arm64 := -O2

.PHONY: all always
.SECONDARY:
.DELETE_ON_ERROR:
all: $(foreach name,$(filter-out native,$(PLATFORMS)),same-$(name)) windows

same-%: $(HERE)/native/results $(HERE)/%/results
	@sh tests/package/platforms.sh same $* $^

$(HERE)/%/results: $(HERE)/%/acphys always
	@sh tests/package/platforms.sh replay $(RUN_$*) $< >$@

$(HERE)/%/libraries: always
	@$(MAKE) -f spec/make/library.mk CORE_TREE=. INTO=$(@D) CC='$(CC_$*)' CFLAGS=$(or $(LEVEL_$*),-O0) LDFLAGS=$(LINK_$*) core dat
	@sh tests/package/platforms.sh exports $* $(@D)

# The scene player is compiled once for this processor, and once for each of the others.
PLAYER := $(wildcard tangled/acphys/*.c)
compile_player = rm -f $(@D)/*.o; mkdir -p $(@D); cd $(@D) && $1 -std=c11 -D_GNU_SOURCE -w -ffp-contract=off \
    -I$(CURDIR)/tangled/include $2 -c $(addprefix $(CURDIR)/,$(PLAYER)) && touch $(@F)

$(HERE)/%/player/compiled: $(wildcard tangled/acphys/*.[ch] tangled/include/*.h)
	@$(call compile_player,$(CC_$*),$(if $(filter i386,$*),-msse2) -idirafter $(CURDIR)/build/deps/usr/include)

$(HERE)/%/acphys: $(HERE)/%/libraries $(HERE)/%/player/compiled
	@$(CC_$*) $(LINK_$*) -o $@ $(@D)/player/*.o $(@D)/lib/libacphys_dat.a $(@D)/lib/libacphys.a $(LIBS_$*) -ljansson -lm -pthread

$(HERE)/lto/acphys: $(HERE)/lto/libraries $(HERE)/native/player/compiled
	@$(CC_lto) -o $@ $(HERE)/native/player/*.o $(@D)/lib/libacphys_dat.a $(@D)/lib/libacphys.a -ljansson -lm -pthread

# tcc is given the amalgamation's folder and nothing else.
$(HERE)/tcc/acphys: $(HERE)/native/player/compiled always
	@$(MAKE) -f spec/make/library.mk CORE_TREE=. INTO=$(@D) amalgamation
	@cd $(@D)/amalgamation && tcc -std=c11 -c acphys.c acphys_dat.c
	@cc -z noexecstack -o $@ $(HERE)/native/player/*.o $(@D)/amalgamation/*.o \
	    $$(tcc -print-search-dirs | grep 'libtcc1\.a') -ljansson -lm -pthread

.PHONY: windows
windows: $(HERE)/windows/libraries
	@$(CC_windows) -Itangled/include -o $(HERE)/windows/lib/drop.exe tangled/examples/drop.c \
	    $(HERE)/windows/lib/libacphys_dat.dll.a $(HERE)/windows/lib/libacphys.dll.a
	@echo 'ok    windows: a program links with the DLLs'
