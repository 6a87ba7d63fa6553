# Generated from spec/tools/playground/20-packing.nw; edit that file, not this one.
"""Writes the playground's parcels.

pack.py build NAME MODULE SCRIPT
pack.py catalogue SCRIPT 'BUILD...' FOLDER... <ROWS
"""

import base64
import gzip
import json
import pathlib
import shutil
import sys
from typing import Any


def write_parcel(script: pathlib.Path, name: str, contents: bytes) -> None:
    text = base64.b64encode(gzip.compress(contents, 6, mtime=0)).decode()
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f'deliverParcel({json.dumps(name)}, "{text}");\n')


def pack_scene(site: pathlib.Path, path: pathlib.Path) -> None:
    def bare(value: dict[str, Any]) -> dict[str, Any]:
        return {key: item for key, item in value.items() if key != "expect"}

    scene = json.loads(path.read_bytes(), object_hook=bare)
    name = path.with_suffix("").as_posix()
    write_parcel(site / f"{name}.js", name, json.dumps(scene, separators=(",", ":")).encode())


def pack_catalogue(script: pathlib.Path, builds: list[str], folders: list[str]) -> None:
    scenes = [path for folder in folders for path in sorted(pathlib.Path(folder).glob("*.json"))]
    shutil.rmtree(script.parent / "tests", ignore_errors=True)
    for path in scenes:
        pack_scene(script.parent, path)
    rows = {}
    for row in json.load(sys.stdin)["rows"]:
        is_dormant = b"\ndormant: true" in pathlib.Path(row["file"]).read_bytes()
        rows[row["id"]] = {"title": row["title"], "ports": [] if is_dormant else row["ports"]}
    catalogue = {"builds": builds, "rows": rows, "scenes": [path.as_posix() for path in scenes]}
    write_parcel(script, "catalogue", json.dumps(catalogue).encode())


if __name__ == "__main__":
    if sys.argv[1] == "build":
        module = pathlib.Path(sys.argv[3]).read_bytes()
        write_parcel(pathlib.Path(sys.argv[4]), f"builds/{sys.argv[2]}", module)
    else:
        pack_catalogue(pathlib.Path(sys.argv[2]), sys.argv[3].split(), sys.argv[4:])
