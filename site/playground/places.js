// The places on offer. Each has a world, of its own or a test scene's, and keys that show it off.

import { PLAYER } from "./keys.js";
import { jsonParcel } from "./parcels.js";
import { dungeon, facing, outdoors, roomId, yard } from "./worlds.js";

/**
 * @typedef {object} Place
 * @property {string} title
 * @property {string} about
 * @property {World | string} world
 * @property {Position} start
 * @property {string} keys
 * @property {number} look the compass heading of the camera
 * @property {string} read the page that explains it
 * @property {string[]} [state] further flags of the player
 * @property {Position} [monster] where one starts
 * @property {(tick: number) => Step[]} [orders] steps that no key gives
 */

/** The scene whose animations, tables and setups are borrowed. */
const CAST = "tests/scenes/motion/stories/chase-a-moving-target.json";
const MONSTER = PLAYER + 1;

/** @type {Record<string, Place>} */
export const PLACES = {
  hillside: {
    title: "Hillside",
    about:
      "A player runs slantwise at ground too steep to walk on. Retail’s glides along it, on every second tick. ACE’s sticks.",
    world: "tests/scenes/notes/steep-glide-neighbour.json",
    start: outdoors(90, 36, 20.02, 35),
    keys: "0x10_1x130_0x10",
    look: 32,
    read: "notes/steep-glide.html",
  },
  slopes: {
    title: "Slopes",
    about: "The ground grows steeper eastwards, up to 48°. A foot is planted in a slope, not tangent to it.",
    world: "tests/scenes/notes/slope-rest.json",
    start: outdoors(42, 84, 24.85, 90),
    keys: "0x10_1x170_0x12",
    look: 12,
    read: "notes/resting-height.html",
  },
  stairs: {
    title: "Stairs",
    about:
      "Steps of 0.4 m, and a landing. Walk at its edge: a body slides along a drop, and has to jump to leave.",
    world: yard([
      ...[0, 1, 2, 3, 4, 5, 6, 7].map((i) => [58, 60 + 0.6 * i, 4, 0.6, 0, 0.4 * (i + 1)]),
      [58, 64.8, 4, 4, 0, 3.2],
    ]),
    start: outdoors(59, 56, 20.02, 9),
    keys: "64x10_65x135_64x12",
    look: 305,
    read: "notes/stair-side.html",
  },
  roof: {
    title: "Roof",
    about: "A jump onto a roof of 63°. Nobody can stand there, so the body slides back down.",
    world: yard([
      [56, 60, 8, 2, 0, 1, 5],
      [56, 62, 8, 2, 0, 5, 1],
    ]),
    start: outdoors(59, 52, 20.02, 12),
    keys: "64x8_65x25_193x26_65x30_64x55",
    look: 295,
    read: "notes/plumb-fall.html",
  },
  sled: {
    title: "Sled hill",
    about:
      "A sled is pushed downhill. Retail’s runs free on a slope and brakes on the level. ACE has that backwards, and its sled has no weight.",
    world: "tests/scenes/notes/sled.json",
    state: ["sledding"],
    orders: (tick) => (tick === 10 ? [{ body: PLAYER, velocity: [-6, 0, -2.2] }] : []),
    start: outdoors(116, 60, 37.9, 270),
    keys: "0x160",
    look: 20,
    read: "notes/sled-friction.html",
  },
  doorway: {
    title: "Doorway",
    about: "A wall with a doorway. The body slides along the wall, rounds the jamb, and goes through.",
    world: yard([
      [53, 60, 6.1, 0.3, 0, 3.2],
      [60.9, 60, 6.1, 0.3, 0, 3.2],
      [59.1, 60, 1.8, 0.3, 2.5, 3.2],
    ]),
    start: outdoors(54.5, 56, 20.02, 35),
    keys: "64x10_65x135_64x12",
    look: 18,
    read: "physics/sliding.html",
  },
  room: {
    title: "Rooms",
    about:
      "Three cells of a dungeon, joined by portals. A wall is drawn only from its open side, so you can see in.",
    world: dungeon([
      [8, 7, 0],
      [2, 5, 1.5],
      [10, 8, 0],
    ]),
    start: { cell: roomId(0), origin: [77, 82, 0.02], rotation: facing(20) },
    keys: "64x10_65x170_64x12",
    look: 310,
    read: "physics/rooms.html",
  },
  chase: {
    title: "Chase",
    about:
      "A monster is told to move to the player. It turns and runs by itself, and does not go round things.",
    world: yard([
      [56, 66, 1.2, 1.2, 0, 2.5],
      [63, 70, 1.2, 1.2, 0, 2.5],
      [66, 61, 1.2, 1.2, 0, 2.5],
      [58, 78, 7, 0.5, 0, 1.5],
    ]),
    monster: outdoors(54, 54, 20.02, 120),
    orders: (tick) =>
      tick % 90 === 10 ? [{ body: MONSTER, move_to_object: PLAYER, params: { on: ["can_charge"] } }] : [],
    start: outdoors(60, 60, 20.02),
    keys: "0x20_1x35_9x50_1x15_0x90",
    look: 20,
    read: "motion/move-to.html",
  },
};

/**
 * A scene of format 2 in which the player stands in a world, with no steps yet.
 * @param {Pick<Place, "title" | "world" | "start" | "state" | "monster">} place
 * @returns {Promise<Scene>}
 */
export async function sceneOf(place) {
  /** @type {Scene} */
  const { format, commands, animations, tables, setups } = await jsonParcel(CAST);
  const world =
    typeof place.world === "string"
      ? /** @type {Scene} */ (await jsonParcel(place.world)).world
      : place.world;
  const state = ["gravity", "edge_slide", "report_collisions"];
  /** @type {SceneBody[]} */
  const bodies = [
    {
      id: PLAYER,
      kind: "local",
      setup: "human",
      table: "human",
      ...place.start,
      state: [...state, ...(place.state || [])],
      skills: { run: 100, jump: 200, strength: 100, burden: 0 },
    },
  ];
  if (place.monster)
    bodies.push({ id: MONSTER, kind: "creature", setup: "beast", table: "beast", ...place.monster, state });
  return {
    format,
    name: place.title,
    world,
    commands,
    animations,
    tables,
    setups,
    runs: [{ name: "played", bodies, steps: [] }],
  };
}
