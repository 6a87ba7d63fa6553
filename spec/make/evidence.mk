# The fuzzer of symbol imports starts from the samples that the tests use.
SEEDS_compiler_import := tests/fixtures/symbols
FUZZ_OPTIONS_compiler_pins := -max_len=512
