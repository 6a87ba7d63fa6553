# Generated from spec/tools/93-writing-csharp.nw; edit that file, not this one.
"""Usage: csharp.py check|record HEADER...   Writes the C# binding's declarations."""

import json
import re
import sys
from typing import Any, Iterator, NamedTuple

import api

DOCUMENT = "spec/tools/93-csharp-declarations.nw"
BY_HAND = "spec/tools/90-csharp.nw"
Node = dict[str, Any]

ARRAYS = {"bodies", "states", "frames", "distances", "saved", "sizes", "acp_dat_free.block"}
OPTIONAL = {"host", "motion", "params", "answers", "acp_motion_set_skills.skills",
            "acp_camera_sweep.from", "acp_camera_sweep.sphere"}
TRUTHS = {"held", "ethereal", "active", "interrupt", "keep_heading", "in_contact", "as_cylinders",
          "occupied", "used", "taken"}
OWNERS = {"acp_world": "World", "acp_motion_data": "MotionData", "acp_dat": "Dat", "acp_dat_loaded": "Loaded"}
SCALARS = {"void": "void", "float": "float", "double": "double", "uint8_t": "byte", "uint16_t": "ushort",
           "int32_t": "int", "uint32_t": "uint", "uint64_t": "ulong", "size_t": "UIntPtr",
           "acp_status": "int", "acp_body": "ulong", "acp_shape": "ulong"}
KEYWORDS = {"params", "event", "is", "in", "out", "base", "object", "fixed", "lock", "string"}


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.removeprefix("acp_").split("_"))


def camel(name: str) -> str:
    return "@" + name if name in KEYWORDS else name[0] + pascal(name)[1:]


def bare(c_type: str) -> str:
    return re.sub(r"\bconst\b|\bstruct\b|[* ]|\[.*", "", c_type)


def sharp(c_type: str) -> str:
    base, stars = bare(c_type), c_type.count("*")
    if "(*)" in c_type:
        return "IntPtr"
    if stars and base in ("void", "char", *OWNERS):
        return "IntPtr" + "*" * (stars - 1)
    return SCALARS.get(base, pascal(base)) + "*" * stars


def members(node: Node, kind: str) -> list[tuple[str, str]]:
    return [(child["name"], child["type"]["qualType"]) for child in node.get("inner", [])
            if child["kind"] == kind]


def array_struct(name: str, item: str, count: int) -> Iterator[str]:
    yield from (f"public unsafe struct {name}", "{")
    for first in range(0, count, 16):
        yield f"    public {item} " + ", ".join(f"T{i}" for i in range(first, min(count, first + 16))) + ";"
    yield from (f"    public {item} this[int i]", "    {", "        get {",
                f"            fixed ({item}* first = &T0)",
                f"                return (uint)i < {count} ? first[i] : "
                "throw new IndexOutOfRangeException();",
                "        }", "    }", "}", "")


def struct(node: Node) -> Iterator[str]:
    name, lines = pascal(node["name"]), []
    for field, c_type in members(node, "FieldDecl"):
        item, field = sharp(c_type), pascal(field) + "_" * (pascal(field) == name)
        length = re.search(r"\[(\d+)\]", c_type)
        if length and bare(c_type) in SCALARS:
            item, field = "fixed " + item, field + length[0]
        elif length:
            array = "EightTouches" if item == "Touch" else name + field
            yield from array_struct(array, item, int(length[1]))
            item = array
        lines.append(f"    public {item} {field};")
    yield from (f"public unsafe partial struct {name}", "{", *lines, "}", "")


class Parameter(NamedTuple):
    name: str
    way: str  # value, owner, in, optional or out; or other, which the safe layer handles by hand
    type: str  # what it is, or points to
    raw: str  # its type in the raw call
    sized: bool


def parameter(function: str, name: str, c_type: str, sized: set[str]) -> Parameter:
    base, stars, whole = bare(c_type), c_type.count("*"), sharp(c_type)
    names, item = {name, f"{function}.{name}"}, whole.removesuffix("*")
    if names & ARRAYS or base == "void" or (not stars and base not in SCALARS):
        way, raw = "other", whole
    elif base == "char":
        way, item, raw = "value", "string", "string"
    elif stars == 2:
        way, raw = "other", "out " + item
    elif base in OWNERS:
        way, item, raw = "owner", OWNERS[base], whole
    elif not stars:
        way, raw = "value", whole
    elif names & OPTIONAL:
        way, raw = "optional", whole
    elif c_type.startswith("const"):
        way, raw = "in", "ref " + item
    else:
        way, raw = "out", ("ref " if base in sized else "out ") + item
    return Parameter(name, way, item, raw, base in sized)


def raw_call(name: str, result: str, parameters: list[Parameter]) -> Iterator[str]:
    yield f"[DllImport({'Loader' if name.startswith('acp_dat_') else 'Library'}, CallingConvention = C)]"
    listed = ", ".join(f"{each.raw} {camel(each.name)}" for each in parameters)
    yield f"public static extern {result} {name}({listed});"


def delegates(text: str) -> Iterator[str]:
    for result, name, listed in re.findall(r"typedef (\w+) \(\*(acp_\w+)\)\(([^)]*)\)", text):
        pairs = re.findall(r"\s*([^,]*?)(\w+)(?:,|$)", listed)
        types = [re.sub(r"(.*)\*$", r"ref \1", sharp(c_type)) + " " + camel(each) for c_type, each in pairs]
        yield "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]"
        yield f"public delegate {sharp(result)} {pascal(name)}({', '.join(types)});"


def passing(each: Parameter, is_last: bool) -> tuple[str, list[str], str]:
    """A parameter's declaration, the lines that prepare it, and the argument for the raw call."""
    name, size = camel(each.name), f"(uint)sizeof({each.type})"
    if each.way == "out":
        made = f"new {each.type} {{ Size = {size} }}" if each.sized else f"default({each.type})"
        declared = "" if is_last else f"out {each.type} {name}"
        return declared, [f"{'var ' * is_last}{name} = {made};"], f"{each.raw[:3]} {name}"
    if each.way == "optional":
        copy = "given" + pascal(each.name)
        lines = [f"var {copy} = {name}.GetValueOrDefault();"] + [f"{copy}.Size = {size};"] * each.sized
        return f"{each.type}? {name}", lines, f"{name}.HasValue ? &{copy} : null"
    if each.way == "in":
        return f"{each.type} {name}", [f"{name}.Size = {size};"] * each.sized, f"ref {name}"
    if each.name in TRUTHS:
        return f"bool {name}", [], f"{name} ? 1u : 0u"
    return f"{each.type} {name}", [], "held" + pascal(each.name) if each.way == "owner" else name


def safe_call(name: str, c_result: str, parameters: list[Parameter]) -> Iterator[str]:
    owned, last = parameters[0].way == "owner", parameters[-1]
    parts = [passing(each, each is last) for each in parameters]
    declared = ", ".join(part[0] for part in parts[owned:] if part[0])
    declared = re.sub(r"\? @?\w+(?=(, \w+\? @?\w+)*$)", r"\g<0> = null", declared)
    call = f"Acp.{name}({', '.join(part[2] for part in parts)})"
    result, ending = "void", [("Check" if owned else "Require") + f"({call});"]
    if c_result != "acp_status":
        result, ending = "bool", [f"return {call} != 0;"]
    holds = [f"held{pascal(each.name)} = new Hold({'this' if each is parameters[0] else camel(each.name)})"
             for each in parameters if each.way == "owner"]
    if holds:
        ending = [f"using (Hold {', '.join(holds)})", "    " + ending[0]]
    if last.way == "out":
        result = "bool" if last.name in TRUTHS else last.type
        ending.append(f"return {camel(last.name)}{' != 0' * (last.name in TRUTHS)};")
    method = pascal(re.sub("^acp_(world|dat|motion_data)_", "", name))
    yield from (f"public {'static ' * (not owned)}{result} {method}({declared})", "{")
    yield from ("    " + line for line in [line for part in parts for line in part[1]] + ending)
    yield from ("}", "")


def constants() -> Iterator[str]:
    with open("tests/fixtures/api.txt", encoding="utf-8") as record:
        for name, value in re.findall(r"^constant ACP_(\w+) (\S+)", record.read(), re.MULTILINE):
            signed = re.match("OK$|ERROR_|(DAT_)?MAX_|STATE_CELLS", name) or int(value) < 0
            yield f"public const int {name} = {value};" if signed else \
                f"public const uint {name} = 0x{int(value):X};"


def read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def calls(nodes: list[Node], sized: set[str]) -> tuple[list[str], list[str]]:
    code = "".join(re.findall("(?ms)>>=$.*?^@$", read(BY_HAND)))
    by_hand = {"acp_dat_load", *re.findall(r"Acp\.(\w+)\(", code)}
    raw: list[str] = []
    methods: dict[str, list[str]] = {}
    for node in nodes:
        name, result = node["name"], node["type"]["qualType"].split("(")[0].strip()
        parameters = [parameter(name, *pair, sized) for pair in members(node, "ParmVarDecl")]
        raw += raw_call(name, sharp(result), parameters)
        if name in by_hand:
            continue
        if any(each.way == "other" for each in parameters) or not (result == "acp_status" or "_has_" in name):
            sys.exit(f"{BY_HAND}: error: {name} needs a safe call that is written by hand [api-new]")
        owner = parameters[0].type if parameters[0].way == "owner" else "World"
        methods.setdefault(owner, []).extend(safe_call(name, result, parameters))
    safe = [line for owner, lines in methods.items() for line in
            (f"public sealed unsafe partial class {owner}", "{", *("    " + m for m in lines[:-1]), "}", "")]
    return raw, safe


def chunk(prose: str, name: str, lines: list[str]) -> str:
    body = "\n".join(line.rstrip() for line in lines).strip()
    return f"\n{prose}\n\n<<{name}>>=\n{body}\n@\n"


def document(headers: list[str]) -> str:
    tree = json.loads(api.clang(headers, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    nodes, text = list(api.declarations(tree)), "".join(map(read, headers))
    records = [node for node in nodes if node.get("completeDefinition")]
    sized = {node["name"] for node in records if members(node, "FieldDecl")[0][0] == "size"}
    raw, safe = calls([node for node in nodes if node["kind"] == "FunctionDecl"], sized)
    version = re.findall('#define ACP_VERSION "(.*)"', text)[0]
    return (
        "---\ntitle: The C# declarations\n---\n\n"
        "This page is the reference to [the C# binding](90-csharp.nw). `make api`\n"
        "[writes it](93-writing-csharp.nw) from the public headers, so do not edit it.\n"
        + chunk("A safe call throws where the raw one would return an error.",
                "the safe calls that follow from the headers", safe)
        + chunk("Each struct has its header's layout.", "the headers' structs in C#",
                [line for node in records for line in struct(node)] + list(delegates(text)))
        + chunk("In a raw call, a struct that must be given is a `ref`, and one that may be null a pointer.",
                "the headers' constants and functions in C#", [*constants(), "", *raw])
        + chunk("The package has the library's version.", "the package's version",
                [f"<Version>{version}</Version>"]))


def main(action: str, headers: list[str]) -> int:
    text = document(headers)
    if action == "record":
        with open(DOCUMENT, "w", encoding="utf-8") as file:
            file.write(text)
    elif text != read(DOCUMENT):
        sys.exit(f"{DOCUMENT}: error: the headers have changed; run `make api` [api-new]")
    return 0


sys.exit(main(sys.argv[1], sys.argv[2:]))
