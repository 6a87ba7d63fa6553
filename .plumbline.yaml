# Settings for plumbline; spec/manual explains each.
format: 1

# What `plumbline check` holds to the citations.
gated: [tangled/core, tangled/motion, tangled/dat]
include: [tangled/include]
symbols: spec/retail/symbols.tsv
decisions: spec/retail/decisions.tsv
decompile_file: 2013-09 11.4186/acclient-src/src/{module}.c
scopes: [core, load, motion]
solver: ["spec/physics/[0-7]*", "spec/motion/[1-7]*"]
retail_names: true

site:
  title: Plumbline
  parts:
    physics: Chapters
    motion: Motion
    dat: Game data
    notes: Notes
    playground: Playground
    register: Register
    retail: Functions
    coverage: Coverage
    manual: Manual
    tools: acphys
    compiler: Compiler
  groups:
    physics/vectors: Foundations
    physics/cells: The land
    physics/transition-record: The transition
    physics/polygons: Obstacles
    physics/rooms: Indoors
    physics/forces: The body
    physics/interface: The library
    motion/actor: Animation
    motion/two-states: The interpreter
    motion/bearings: Going somewhere
    motion/interpolation: Remote bodies
    motion/motion-header: The library
    compiler/base: Base
    compiler/tangle: Tangle
    compiler/index: Index
    compiler/check: Check
    compiler/register: Register
    compiler/review: Review
    compiler/site: Site
    compiler/binary: Binary
    compiler/init: Init
  calls: spec/retail/calls.tsv
  apart: [compiler]
  build: "11.4186"
  base: "0x400000"
  decompile: https://github.com/Mag-nus/acclient-AI-RE/blob/01ccd5be2d8fff40e25151d804fa97b3e8f27ec6/2013-09%2011.4186/acclient-src/src/{module}.c#L{module_line}
  unit: m
  extras: build/playground/site
  play: playground/index.html
  notice:
    most players: In ordinary play.
    some players: In a particular place or activity.
    few players: By a rare coincidence, or by a hair.
    programmers: In a recording, in events or through the interface, and not in play.
    not known: Too little is known of the row to say.
    nobody: It changes no result.
  notice_basis: >-
    Who would notice is inferred from the code, and whether a port runs that code from a reading of its
    source (ACE's at commit 7b47913a). Both are model-labelled: no server was run and no player asked.
    For code that a port never runs, the label is for a client built on it.
  figure: [build/measured/acphys, figure, "-"]
  footer: Read from a public decompile of the client, and compared with the client itself only on open ground.

# The programs that spec/make/measure.mk links with the instrumented core, and the scenes to play on it.
coverage:
  suites: [build/covered/dat, build/covered/pin, build/covered/note, build/covered/physics, build/covered/motion]
  command: [build/covered/acphys, check, --ignore-calls, --brief]
  inputs: [tests/scenes/notes, tests/scenes/random, tests/scenes/rare, tests/scenes/motion/stories,
    tests/scenes/motion/random]

# The reference's counts of its decisions, and how to count ours on the same scenes.
witness:
  tables: [tests/fixtures/witness/core.tsv.gz, tests/fixtures/witness/motion.tsv.gz]
  inputs: [tests/scenes/notes, tests/scenes/random, tests/scenes/rare, tests/scenes/motion/stories,
    tests/scenes/motion/random]
  build: [make, -s, build/measured/acphys]
  command: [build/measured/acphys, count]
  verdicts: spec/retail/verdicts.tsv

# The program that is described, for `plumbline verify` and `plumbline cdb`.
binary:
  name: acclient.exe
  build: 11.4186
  size: 4837376
  md5: 2e30cd620b26f9787b4e6a6257a9e581

# What `plumbline retire` runs in a clean copy.
build: sh spec/make/proof.sh build
test: sh spec/make/proof.sh test

# How rows' mutants are built, and what a pin may call.
mutants:
  compile: cc -std=c11 -D_GNU_SOURCE -ffp-contract=off -fno-math-errno -pipe -w
  optimise: -O1
  archive: ar --plugin none
  link: sh spec/make/link.sh
  libraries: -ljansson -lm
  pins:
    - tests/support/pin_*.c
    - tests/support/physics_*.c
    - tests/support/motion_*.c
    - tangled/core/*.c
    - tangled/motion/*.c
    - tangled/acphys/*.c
    - tangled/dat/*.c

# The program that replays scenes on a mutant, for `plumbline effects` and `plumbline explain`.
judge:
  sources: [tangled/core/*.c, tangled/motion/*.c, tangled/acphys/*.c, tangled/dat/*.c]
  check: check --format json --brief --ignore-calls --keep-going
  record: run
  outcomes: build/bin/acphys trace --outcomes
  scenes: [tests/scenes/notes, tests/scenes/random, tests/scenes/motion/stories]
  # A scene of format 1 gives its mover no driver, and so runs nothing of the motion layer.
  reach:
    tangled/motion: [tests/scenes/motion/stories]
review:
  recorded: [tests/scenes]
  prose: [about]
  scenes: [sh, spec/make/scene-results.sh]
