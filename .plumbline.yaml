# Settings for plumbline; spec/manual explains each.
format: 1

# What `plumbline check` holds to the citations.
gated: [tangled/core, tangled/dat]
include: [tangled/include]
symbols: spec/retail/symbols.tsv
decisions: spec/retail/decisions.tsv
solver: ["spec/physics/[0-7]*"]
