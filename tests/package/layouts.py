# Generated from spec/tools/94-public-interface.nw; edit that file, not this one.
"""Usage: layouts.py EXAMPLE.py   Prints its structs and constants as tests/fixtures/api.txt has them."""

import ctypes
import runpy
import sys

for name, value in runpy.run_path(sys.argv[1]).items():
    if name.startswith("ACP_"):
        print(f"constant {name} {value}")
    elif name.startswith("acp_"):
        print(f"struct {name} size {ctypes.sizeof(value)}")
        for field, _ in value._fields_:
            member = getattr(value, field)
            print(f"field {name}.{field} at {member.offset} size {member.size}")
