// The keys that are held in one tick are a set of bits. A run is the list of those sets.

export const KEY = {
  forward: 1,
  back: 2,
  left: 4,
  right: 8,
  stepLeft: 16,
  stepRight: 32,
  walk: 64,
  jump: 128,
  gather: 256,
};
export const TICK = 0.033333335;
export const MAX_TICKS = 5400;
export const PLAYER = 1000001;
const TICKS_TO_CHARGE = 30;

/**
 * Each axis has two keys, which cancel, and their commands.
 * @type {[number, string, number, string][]}
 */
const AXES = [
  [KEY.forward, "walk_forward", KEY.back, "walk_backwards"],
  [KEY.right, "turn_right", KEY.left, "turn_left"],
  [KEY.stepRight, "sidestep_right", KEY.stepLeft, "sidestep_left"],
];

/**
 * The steps that tell the motion layer of the last tick's keys.
 * @param {number[]} keys every tick's so far
 * @param {Position} here where retail's player is
 * @returns {Step[]}
 */
export function commandsFor(keys, here) {
  const last = keys.length - 1,
    now = keys[last],
    before = last ? keys[last - 1] : KEY.walk;
  /** @type {Step[]} */
  const steps = [];
  if (now & ~before & KEY.gather)
    steps.push({ teleport: { cell: here.cell, origin: here.origin, rotation: here.rotation } });
  if ((now ^ before) & KEY.walk) steps.push({ hold_run: !(now & KEY.walk) });
  for (const [one, command, other, opposite] of AXES) {
    const [was, is] = [before, now].map(
      (held) => ({ [one]: command, [other]: opposite })[held & (one | other)],
    );
    if (was && was !== is) steps.push({ stop: was });
    if (is && was !== is) steps.push({ do: is });
  }
  if (now & ~before & KEY.jump) steps.push({ charge: true });
  if (before & ~now & KEY.jump) {
    let held = 0;
    while (held < TICKS_TO_CHARGE && keys[last - 1 - held] & KEY.jump) held++;
    steps.push({ jump: held / TICKS_TO_CHARGE });
  }
  return steps.map((step) => ({ body: PLAYER, ...step }));
}

/**
 * Writes keys as `1x45_0x10`: a set, and for how many ticks.
 * @param {number[]} keys @returns {string}
 */
export function spellKeys(keys) {
  const starts = [...keys.keys()].filter((tick) => keys[tick] !== keys[tick - 1]);
  return starts.map((tick, i) => `${keys[tick]}x${(starts[i + 1] ?? keys.length) - tick}`).join("_");
}

/** @param {string} text @returns {number[]} */
export function readKeys(text) {
  /** @type {number[]} */
  const keys = [];
  for (const stretch of text ? text.split("_") : []) {
    const [, held, ticks] = /^(\d{1,3})x(\d+)$/.exec(stretch) || [];
    if (!held || keys.length + Number(ticks) > MAX_TICKS)
      throw new Error("The keys in this link are damaged.");
    keys.push(...Array(Number(ticks)).fill(Number(held)));
  }
  return keys;
}
