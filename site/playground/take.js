// One run, played on retail and on another build, with every tick kept.

import { Engine } from "./engine.js";
import { jsonText } from "./jansson.js";
import { commandsFor, MAX_TICKS, TICK } from "./keys.js";

/**
 * @typedef {{states: State[], traces: Int32Array[]}} Side what one build did in a tick
 * @typedef {{sides: Side[], steps: Step[], seconds: number, keys: number, gap: number}} Frame
 */

/** The scene format's tolerance. */
export const APART = 0.001;

/**
 * A position in metres from the corner of the map.
 * @param {Position} position @returns {Vector}
 */
export function onMap({ cell, origin }) {
  return [
    origin[0] + 192 * (Number(cell) >>> 24),
    origin[1] + 192 * ((Number(cell) >>> 16) & 255),
    origin[2],
  ];
}

/** @param {State} one @param {State} other @returns {number} */
export function distance(one, other) {
  const there = onMap(other);
  return Math.hypot(...onMap(one).map((part, axis) => part - there[axis]));
}

export class Take {
  /** @param {Engine[]} engines retail first, each with the scene loaded @param {Scene} scene @param {number} run */
  constructor(engines, scene, run) {
    this.engines = engines;
    this.scene = scene;
    this.runNumber = run;
    this.run = scene.runs[run];
    /** The bodies of a scene of format 2. */
    this.bodies = this.run.bodies && scene.format === "acphys-scene/2" ? this.run.bodies : null;
    /** The body that the camera follows. */
    this.lead = Math.max(
      0,
      (this.bodies || []).findIndex((body) => body.kind === "local"),
    );
    /** @type {Frame[]} */
    this.frames = [];
    /** @type {Step[][]} what has been played, with each build's results */
    this.steps = engines.map(() => []);
    /** @type {number[]} */
    this.keys = [];
    /** The first tick after which some body is in another place, or -1. */
    this.parting = -1;
    for (const engine of engines) engine.open(run);
    const entries = this.bodies ? engines.map((engine) => engine.play(0)) : [];
    this.entries = entries.map(({ result }) => result);
    const starts = this.bodies || [/** @type {State} */ (this.run.start)];
    const sides = engines.map((_, i) => ({
      states: this.after(starts, entries[i]?.result),
      traces: entries[i] ? [entries[i].trace] : [],
    }));
    this.keep(sides, [], 0);
  }

  /** @param {string[]} builds @param {Scene} scene @param {number} run @returns {Promise<Take>} */
  static async start(builds, scene, run) {
    const engines = await Promise.all(builds.map(Engine.start));
    const bytes = new TextEncoder().encode(jsonText(scene));
    for (const engine of engines) engine.load(scene.name, bytes);
    return new Take(engines, scene, run);
  }

  /**
   * A result of format 2 lists only what changed.
   * @param {State[]} states @param {Result} [result] @returns {State[]}
   */
  after(states, result) {
    if (!this.bodies) return result ? [/** @type {State} */ (result)] : states;
    return this.bodies.map((body, i) => ({ ...states[i], ...result?.bodies?.[body.id] }));
  }

  /** @param {Side[]} sides @param {Step[]} steps @param {number} keys @returns {void} */
  keep(sides, steps, keys) {
    const { advance, tick } = steps[steps.length - 1] || {};
    const other = sides[sides.length - 1].states;
    const gap = Math.max(0, ...sides[0].states.map((state, i) => distance(state, other[i])));
    if (this.parting < 0 && gap > APART) this.parting = this.frames.length;
    this.frames.push({ sides, steps, seconds: advance ?? tick ?? 0, keys, gap });
  }

  /** @returns {number} */
  get last() {
    return this.frames.length - 1;
  }

  /**
   * Plays some steps on each build, as one tick.
   * @param {Step[]} steps @param {number} keys @returns {void}
   */
  play(steps, keys) {
    /** @type {Side[]} */
    const sides = this.frames[this.last].sides.map(({ states }) => ({ states, traces: [] }));
    for (const step of steps) {
      this.engines.forEach((engine, i) => {
        const { result, trace } = engine.play(this.steps[i].length, { ...step, expect: undefined });
        this.steps[i].push({ ...step, expect: result });
        sides[i].states = this.after(sides[i].states, result);
        sides[i].traces.push(trace);
      });
    }
    this.keep(sides, steps, keys);
  }

  /**
   * Plays the run's own steps. A command goes with the advance that follows it.
   * @returns {void}
   */
  playAsWritten() {
    const { steps } = this.run;
    for (let end = 0; end < steps.length && this.last < MAX_TICKS; end++) {
      if (!this.bodies || steps[end].advance || end + 1 === steps.length)
        this.play(steps.slice(this.steps[0].length, end + 1), 0);
    }
  }

  /**
   * Plays a tick with these keys held.
   * @param {number} keys @param {Step[]} orders @returns {void}
   */
  press(keys, orders) {
    this.keys.push(keys);
    const here = this.frames[this.last].sides[0].states[this.lead];
    this.play([...commandsFor(this.keys, here), ...orders, { advance: TICK }], keys);
  }

  /**
   * Plays this run again beside another build, as far as its parting.
   * @param {string} build @returns {Promise<Take>}
   */
  async beside(build) {
    const again = await Take.start(["retail", build], this.scene, this.runNumber);
    for (const { steps, keys } of this.frames.slice(1, this.parting + 1)) again.play(steps, keys);
    return again;
  }

  /**
   * How far a build's leading body went in a tick.
   * @param {number} tick @param {number} side @returns {number}
   */
  stride(tick, side) {
    const [from, to] = [Math.max(0, tick - 1), tick].map(
      (at) => this.frames[at].sides[side].states[this.lead],
    );
    return distance(from, to);
  }

  /**
   * Whether every body is the same to the core in both builds: its place, its speed and what it touches.
   * @param {number} tick @returns {boolean}
   */
  agreesAt(tick) {
    const [ours, theirs] = this.frames[tick].sides.map(({ states }) =>
      states
        .map((state) =>
          [onMap(state), state.rotation, state.velocity, state.contact_plane, state.sliding_normal].flatMap(
            (vector) => [0, 1, 2, 3].map((i) => vector?.[i] ?? 0),
          ),
        )
        .flat(),
    );
    return ours.every((number, i) => Math.abs(number - theirs[i]) <= APART);
  }

  /** @returns {boolean} whether no key was held in the last tick, and no body moved */
  isStill() {
    const [before, now] = this.frames.slice(-2);
    return (
      !now.keys &&
      now.sides.every(({ states }, side) =>
        states.every((state, body) => distance(state, before.sides[side].states[body]) < APART),
      )
    );
  }

  /** @returns {number} a compass heading from which the run is seen from the side and a little behind */
  broadside() {
    const [from, to] = [0, this.last].map((tick) => this.frames[tick].sides[0].states[this.lead]);
    return from
      ? (Math.atan2(onMap(to)[0] - onMap(from)[0], onMap(to)[1] - onMap(from)[1]) * 180) / Math.PI - 60
      : 0;
  }

  /** @returns {Solids[]} what each body is made of */
  solids() {
    return this.bodies?.map((body) => this.scene.setups?.[body.setup] || {}) || [this.run.mover || {}];
  }

  /**
   * The run as a scene file, with one build's results.
   * @param {number} side @returns {string}
   */
  saved(side) {
    const run = { ...this.run, expect: this.entries[side], steps: this.steps[side] };
    return `${jsonText({ ...this.scene, lacks: undefined, runs: [run] })}\n`;
  }
}
