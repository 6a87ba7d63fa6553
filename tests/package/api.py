# Generated from spec/tools/94-public-interface.nw; edit that file, not this one.
"""Usage: api.py check|record RECORD HEADER...   Holds the public headers to their record."""

import json
import os
import re
import subprocess
import sys
import tempfile


def clang(headers, *options, source=""):
    includes = [word for header in headers for word in ("-include", header)]
    command = ["clang", "-std=c11", "-I", os.path.dirname(headers[0]), *includes, *options, "-x", "c", "-"]
    return subprocess.run(command, input=source, text=True, stdout=subprocess.PIPE, check=True).stdout


def declarations(node):
    """The nodes that have a public name, at any depth."""
    for child in node.get("inner", []):
        if child.get("name", "").lower().startswith("acp_"):
            yield child
        else:
            yield from declarations(child)


def printers(node):
    """Arguments for printf that state the facts of one declaration."""
    name, kind, type_name = node["name"], node["kind"], node.get("type", {}).get("qualType")
    inner = node.get("inner", [])
    if kind == "EnumConstantDecl":
        yield f'"constant {name} %lld\\n", (long long){name}'
    elif kind == "FunctionDecl":
        count = sum(child["kind"] == "ParmVarDecl" for child in inner)
        yield f'"function {name}({count}): {type_name}\\n"'
    elif kind == "TypedefDecl" and not type_name.startswith("struct"):
        yield f'"type {name}: {type_name}\\n"'
    elif kind == "RecordDecl" and node.get("completeDefinition"):
        yield f'"struct {name} size %zu\\n", sizeof({name})'
        for field in (child for child in inner if child["kind"] == "FieldDecl"):
            member = field["name"]
            yield (f'"field {name}.{member} at %zu size %zu: {field["type"]["qualType"]}\\n", '
                   f'offsetof({name}, {member}), sizeof((({name} *)0)->{member})')


def interface(headers):
    tree = json.loads(clang(headers, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    calls = [call for node in declarations(tree) for call in printers(node)]
    macros = re.findall(r"^#define (ACP_\w+) [^\"\n]", clang(headers, "-E", "-dM"), re.MULTILINE)
    calls += [f'"constant {name} %lld\\n", (long long){name}' for name in macros]
    body = "".join(f"printf({call});\n" for call in calls)
    with tempfile.TemporaryDirectory() as folder:
        program = os.path.join(folder, "facts")
        clang(headers, "-o", program, source="#include <stdio.h>\nint main(void) {\n" + body + "}\n")
        return set(subprocess.check_output([program], text=True).splitlines())


def main(action, path, headers):
    with open(path, encoding="utf-8") as file:
        recorded = set(file.read().splitlines())
    actual = interface(headers)
    for line in sorted(recorded - actual):
        print(f"{path}: error: this would break programs that use it: {line} [api-broken]", file=sys.stderr)
    if recorded - actual:
        return 1
    if action == "record":
        with open(path, "w", encoding="utf-8") as file:
            file.writelines(line + "\n" for line in sorted(actual))
        return 0
    for line in sorted(actual - recorded):
        print(f"{path}: error: not recorded; run `make api`: {line} [api-new]", file=sys.stderr)
    return 1 if actual - recorded else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2], sys.argv[3:]))
