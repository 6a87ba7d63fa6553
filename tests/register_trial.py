# Generated from spec/tools/65-register-on-trial.nw; edit that file, not this one.
"""Holds the register to the real scenes.

Usage: register_trial.py [--all|--brief] PLUMBLINE OBJECT..."""
import glob
import json
import os
import subprocess
import sys
import tempfile

EVERY_ROW = "--all" in sys.argv
PLUMBLINE, *ACPHYS_OBJECTS = [word for word in sys.argv[1:] if not word.startswith("--")]
failures = []


def expect(holds, what):
    print("ok   " if holds else "FAIL ", what, flush=True)
    if not holds:
        failures.append(what)


def answer_of(*command):
    """What a command prints as JSON. Status 1 only means that it found something."""
    run = subprocess.run([*command, "--format", "json"], stdout=subprocess.PIPE)
    if run.returncode not in (0, 1):
        sys.exit(f"{command} ended with status {run.returncode}")
    return json.loads(run.stdout)


def try_variant():
    recordings = sorted(glob.glob("tests/scenes/recorded-ace/*.json"))
    tally = answer_of("build/variant/bin/acphys", "check", *recordings)
    expect(tally["firm"] > 2500 and tally["agree"] >= 0.98 * tally["firm"],
           f"ACE's variant agrees with {tally['agree']} of {tally['firm']} of ACE's steps")
    recordings = sorted(glob.glob("tests/scenes/motion/recorded-ace/*.json"))
    tally = answer_of("build/variant/bin/acphys", "check", "--only", "cell,origin", *recordings)
    expect(tally["firm"] > 9000 and tally["agree"] >= 0.98 * tally["firm"],
           f"ACE's variant follows {tally['agree']} of {tally['firm']} of ACE's steps in motion")


KNOWN_EFFECTS = {"AD-55": (104, 0.274), "AC-13": (139, 0.274), "AD-66": (40, 0.471), "AD-69": (2, 0.198),
                 "ACE-9": (102, 2.218), "AC-30": (4, 0), "AC-16": (1, 0.373)}


def try_effects(measured):
    for row, known in KNOWN_EFFECTS.items():
        ours = measured[row]["steps"], round(measured[row]["largest_shift"], 3)
        expect(ours == known, f"{row} changes {ours[0]} steps by up to {ours[1]} m; known: {known}")


NARROWING = "#include <math.h>\n#include <stddef.h>\n#include <stdlib.h>\n#define double float\n"


def build_port(row, folder):
    subprocess.run([PLUMBLINE, "tangle", "--out", folder, "--with", row], check=True)
    sources = [path for layer in ("core", "motion")
               for path in sorted(glob.glob(f"{folder}/tangled/{layer}/*.c"))]
    subprocess.run(["cc", "-std=c11", "-w", "-fsingle-precision-constant", f"-I{folder}/tangled/include",
                    "-o", f"{folder}/port", *ACPHYS_OBJECTS, "-x", "c", "-", "-ljansson", "-lm"], check=True,
                   input=NARROWING + "".join(f'#include "{source}"\n' for source in sources), text=True)
    return f"{folder}/port"


def record(port, scene, folder):
    recording = json.loads(subprocess.run([port, "run", scene], stdout=subprocess.PIPE, check=True).stdout)
    for run in recording["runs"]:
        for step in run["steps"]:
            step.pop("fragile", None)
    path = f"{folder}/{os.path.basename(scene)}"
    with open(path, "w") as file:
        json.dump(recording, file)
    return path


NOISY_SCENES = ["tests/scenes/random/solids-0.json", "tests/scenes/random/limits-thresholds-0.json"]


def explain_port(port, scenes, folder):
    recordings = [record(port, path, folder) for path in sorted({*scenes, *NOISY_SCENES})]
    return answer_of(PLUMBLINE, "explain", *recordings)


def try_one_divergence(row, effect):
    with tempfile.TemporaryDirectory() as folder:
        port = build_port(row, folder)
        answer = explain_port(port, [effect["example"]["scene"]], folder)
        if answer["rows"] and row in answer["rows"][0]["twins"]:
            answer = explain_port(port, effect["scenes"], folder)
    found = [(cause["id"], cause["steps"], *cause["twins"]) for cause in answer["rows"]]
    expect(found and found[0][0] == row, f"{row} in float: {found}, {answer['unexplained']} unexplained")


def try_explain(measured):
    answer = answer_of(PLUMBLINE, "explain", "tests/scenes/notes", "tests/scenes/random")
    expect(answer["steps"] > 10000 and (answer["rows"], answer["unexplained"]) == ([], 0),
           "retail's own results need no explaining")
    measurable = [row for row in measured if measured[row]["steps"]]
    chosen = [] if "--brief" in sys.argv else ["AD-69", "AC-16", "AD-55"]
    for row in measurable if EVERY_ROW else chosen:
        try_one_divergence(row, measured[row])
    if EVERY_ROW:
        answer = answer_of(PLUMBLINE, "explain", "tests/scenes/recorded-ace")
        of_ace = {row["id"] for row in answer_of(PLUMBLINE, "list", "--port", "ACE")["rows"]}
        found, left = {row["id"] for row in answer["rows"]}, answer["unexplained"]
        expect(left <= 0.02 * answer["steps"] and found <= of_ace,
               f"{len(found)} rows, all ACE's, leave {left} of its steps unexplained")


with open("build/measured/effects.json") as file:
    measured = json.load(file)["rows"]
try_variant()
try_effects(measured)
try_explain(measured)
sys.exit(1 if failures else 0)
