// What the reader has chosen to play: how an address says it, and the take that it comes to.

import { Engine } from "./engine.js";
import { readKeys, spellKeys } from "./keys.js";
import { jsonParcel } from "./parcels.js";
import { PLACES, sceneOf } from "./places.js";
import { Take } from "./take.js";
import { outdoors } from "./worlds.js";

/**
 * A place, or else a scene. A scene's run is played as written, unless the reader has taken over.
 * @typedef {object} Choice
 * @property {string} versus the second build, or "retail" for none
 * @property {string} [place]
 * @property {Scene} [scene]
 * @property {string} [path] the scene's, unless it is the reader's own file
 * @property {number} [run]
 * @property {Position} [from] where the reader took over
 * @property {number[]} [keys]
 * @property {string} [remark] on the second build
 * @property {string} [notice]
 */

const MAX_FILE_BYTES = 64 * 1024 * 1024;

/**
 * A row is shown by its own build, or by that of a port that has it.
 * @param {string} row @param {Catalogue} catalogue @returns {Pick<Choice, "versus" | "remark">}
 */
function buildFor(row, { builds, rows }) {
  if (builds.includes(row)) return { versus: row };
  const port = rows[row]?.ports?.find((name) => builds.includes(name));
  if (port)
    return {
      versus: port,
      remark: `${row} has no build of its own here. This is ${port}, with all its rows.`,
    };
  return { versus: "retail", remark: `No build here has ${row}, so this is retail alone.` };
}

/** @param {URLSearchParams} query @param {Catalogue} catalogue @returns {Promise<Choice>} */
export async function readChoice(query, catalogue) {
  const path = query.get("scene"),
    row = query.get("row"),
    keys = query.get("keys"),
    from = query.get("from");
  /** @type {Choice} */
  const choice = row ? buildFor(row, catalogue) : { versus: query.get("versus") ?? "ACE" };
  if (!catalogue.builds.includes(choice.versus)) throw new Error(`There is no build “${choice.versus}”.`);
  if (keys !== null) choice.keys = readKeys(keys);
  if (!path) {
    const place = query.get("place") ?? "hillside";
    if (!Object.keys(PLACES).includes(place)) throw new Error(`There is no place “${place}”.`);
    return { ...choice, place };
  }
  if (!catalogue.scenes.includes(path))
    throw new Error(`The playground does not have ${path}. Open the file itself.`);
  /** @type {Scene} */
  const scene = await jsonParcel(path);
  const name = query.get("run") ?? "0",
    named = scene.runs.findIndex((run) => run.name === name);
  const run = named < 0 ? Number(name) : named;
  if (!scene.runs[run]) throw new Error(`${path} has no run “${name}”.`);
  const [cell, ...numbers] = from?.split("_") || [];
  if (cell)
    choice.from = { cell, origin: numbers.slice(0, 3).map(Number), rotation: numbers.slice(3).map(Number) };
  return { ...choice, scene, path, run };
}

/** @param {Choice} choice @param {number} [tick] @returns {URLSearchParams} */
export function spellChoice({ place, path, run, versus, from, keys }, tick) {
  const start = from && [from.cell, ...from.origin, ...(from.rotation || [1, 0, 0, 0])].join("_");
  const parts = Object.entries({
    place,
    scene: path,
    run,
    versus,
    from: start,
    keys: keys && spellKeys(keys),
    tick,
  });
  return new URLSearchParams(
    parts.flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]])),
  );
}

/**
 * Somewhere to stand in a world that has no runs.
 * @param {Scene} scene @returns {Position}
 */
function middleOf({ world, name }) {
  const block = world.landblocks?.[0],
    cell = world.cells?.[0];
  if (block)
    return outdoors(
      96,
      96,
      (typeof block.heights === "number" ? block.heights : block.heights[40]) + 0.1,
      0,
      block.id,
    );
  if (cell) return { cell: cell.id, origin: cell.origin };
  throw new Error(`${name} has no run to play, and no land or room to stand in.`);
}

/**
 * Reads the reader's own scene as `acphys` would.
 * @param {File} file @param {string} versus @returns {Promise<Choice>}
 */
export async function chooseFile(file, versus) {
  const engine = await Engine.start("retail");
  const scene = engine.load(file.name, new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()));
  if (scene.runs.length) engine.open(0);
  return {
    versus,
    scene,
    run: 0,
    from: scene.runs.length ? undefined : middleOf(scene),
    notice: engine.complaints.trim(),
  };
}

/**
 * The steps that a choice adds to the keys of a tick.
 * @param {Choice} choice @param {number} tick @returns {Step[]}
 */
export function ordersOf({ place }, tick) {
  return PLACES[place ?? ""]?.orders?.(tick) || [];
}

/** @param {Choice} choice @returns {Promise<Take>} with all its ticks so far played */
export async function takeOf(choice) {
  const { scene, from } = choice,
    builds = [...new Set(["retail", choice.versus])];
  if (scene && !from) {
    const take = await Take.start(builds, scene, choice.run ?? 0);
    take.playAsWritten();
    return take;
  }
  const place =
    scene && from
      ? { title: scene.name, world: scene.world, start: from, keys: "" }
      : PLACES[choice.place ?? ""];
  const take = await Take.start(builds, await sceneOf(place), 0);
  for (const keys of choice.keys || readKeys(place.keys)) take.press(keys, ordersOf(choice, take.last));
  return take;
}
