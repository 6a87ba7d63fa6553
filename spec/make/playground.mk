# The playground; spec/tools/playground explains it. Weave publishes what is in $(PLAY_SITE).

## playground: build the playground's scripts and WebAssembly, which `make site` publishes
PLAY := build/playground
PLAY_SITE := $(PLAY)/site/playground
PLAY_BUILDS := retail ACE ACE-9 AD-55 AD-66 AD-69
PLAY_SCENES := $(addprefix tests/scenes/,notes figures field random motion/stories motion/random)
THREE := /usr/share/javascript/three/three.module.js

.PHONY: playground
site: playground
playground: $(addprefix $(PLAY_SITE)/,index.js index.css catalogue.js $(PLAY_BUILDS:%=builds/%.js))
	@:

$(PLAY)/packages: spec/make/packages.txt
	@sh spec/make/deps.sh require playground && mkdir -p $(@D) && touch $@

## test-playground: the part of test-browser that plays in the playground
test-browser: test-playground
.PHONY: test-playground
test-playground: site $(ACPHYS) $(PLAY)/ACE/acphys
	@sh spec/make/deps.sh require browser
	@/usr/bin/python3 -B tests/browser/test_playground.py $(ACPHYS) $(PLAY)/ACE/acphys

# Unoptimised code is quick to compile, and a tick still takes a small part of a frame.
WASM := clang --target=wasm32-wasi --sysroot=/usr -std=c11 -D_GNU_SOURCE -O0 -ffp-contract=off -fno-math-errno -w
PLAY_PACK := python3 -B tangled/playground/pack.py

# jansson's headers, away from those of the native C library.
$(PLAY)/include/jansson.h: $(PLAY)/packages
	@mkdir -p $(@D) && cp $(addprefix $(shell pkg-config --variable=includedir jansson)/,jansson_config.h jansson.h) $(@D)

# The scene reader and player are compiled once, for all builds. They use the page's iconv.
PLAY_SHARED := playground/guest $(addprefix acphys/,allocate cursor source values scene read_scene read_world \
    motion_scene read_motion read_steps read_outcome record stage troupe observe write_scene write_motion)
PLAY_OBJECTS := $(PLAY_SHARED:%=$(PLAY)/obj/%.o)
$(PLAY)/obj/%.o: build/pure/tangled/%.c $(PLAY)/include/jansson.h spec/make/playground.mk
	$(call say,WASM) $(WASM) $(foreach name,iconv iconv_open iconv_close,-D$(name)=page_$(name)) \
	    -I$(PLAY)/include -Ibuild/pure/tangled/include -MMD -MP -c -o $@ $<
-include $(wildcard $(PLAY_OBJECTS:.o=.d))

# A copy is written again whenever the compiler or a row changes, but compiled again only if its sum does.
PLAY_CORE := $(call core_files,pure)
$(PLAY)/%/instrumented: $(PLUMBLINE) $(addprefix build/pure/,$(PLAY_CORE)) $(TABLES_SEEN) $(ROWS_SEEN) \
    $(call remember,playground,$(PLAY_CORE))
	$(call say,PROBE) $(PLUMBLINE) instrument --pure $(if $(filter-out retail,$*),--with $*) --out $(@D) >/dev/null && \
	    cd $(@D) && { sed -E 's/, [0-9]+(, ([0-9]+|\(const.*)\},)$$/\1/' probes.c; cat probes.h $(PLAY_CORE); } | cksum >sum.new && \
	    { cmp -s sum.new sum || mv sum.new sum; } && touch instrumented

$(PLAY_BUILDS:%=$(PLAY)/%/sum): $(PLAY)/%/sum: $(PLAY)/%/instrumented ;

$(PLAY)/%/core.o: $(PLAY)/%/sum build/pure/tangled/acphys/traced/engine.c build/pure/tangled/acphys/engine.h $(PLAY)/packages
	$(call say,WASM) $(WASM) -DPROBE_LEAVES -iquote $(@D) -I$(@D)/tangled/include -c -o $@ \
	    $(call one_unit,$(word 2,$^) $(addprefix $(@D)/,probes.c $(filter %.c,$(PLAY_CORE))))

# ACE's variant for this machine, unoptimised, which judges the bits of its WebAssembly.
$(PLAY)/ACE/native.o: $(PLAY)/ACE/sum
	$(call say,CC) $(PLUMBLINE) tangle --out $(@D)/native --with ACE >/dev/null && \
	    $(CC) -std=c11 $(EXACT) -w -I$(@D)/native/tangled/include -c -o $@ \
	    $(call one_unit,$(addprefix $(@D)/native/,$(filter %.c,$(PLAY_CORE))))

$(PLAY)/ACE/acphys: $(ACPHYS_OBJECTS) $(PLAY)/ACE/native.o $(ACPHYS_LIST)
	$(LINK_ACPHYS)

# What is left undefined, the page provides.
PLAY_EXPORTS := malloc free $(addprefix play_,load open step trace trace_length site ground)
$(PLAY)/%/engine.wasm: $(PLAY)/%/core.o $(PLAY_OBJECTS)
	$(call say,LINK) $(WASM) -mexec-model=reactor -o $@ $^ -Wl,--allow-undefined,--strip-all,--compress-relocations \
	    -Wl,--stack-first,-z,stack-size=4194304 $(PLAY_EXPORTS:%=-Wl,--export=%)

$(PLAY_SITE)/builds/%.js: $(PLAY)/%/engine.wasm tangled/playground/pack.py
	$(call say,PACK) $(PLAY_PACK) build $* $< $@

.SECONDARY: $(foreach build,$(PLAY_BUILDS),$(addprefix $(PLAY)/$(build)/,instrumented core.o engine.wasm))

$(PLAY_SITE)/catalogue.js: tangled/playground/pack.py $(SCENES_SEEN) $(ROWS_SEEN) spec/make/playground.mk | $(PLUMBLINE)
	$(call say,PACK) $(PLUMBLINE) list --format json | $(PLAY_PACK) catalogue $@ '$(PLAY_BUILDS)' $(PLAY_SCENES)

$(PLAY_SITE)/index.js: $(wildcard site/playground/*.js site/playground/*.html) $(PLAY)/packages
	$(call say,JOIN) esbuild site/playground/main.js --bundle --minify --log-level=warning --loader:.html=text \
	    --alias:three=$(THREE) --banner:js='/* Includes three.js, (c) its authors, under the MIT licence: see three.txt. */' \
	    --outfile=$@ && cp /usr/share/doc/libjs-three/copyright $(@D)/three.txt

$(PLAY_SITE)/index.css: site/playground/playground.css
	@mkdir -p $(@D) && cp $< $@
