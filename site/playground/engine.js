// One instance of one build, playing one run. spec/tools/playground/10-guest.nw is its other side.

import { iconvFunctions } from "./iconv.js";
import { Jansson } from "./jansson.js";
import { parcel } from "./parcels.js";

/**
 * @typedef {import("./jansson.js").Heap & Record<"_initialize" | "play_load" | "play_open" | "play_step" |
 *   "play_trace" | "play_trace_length" | "play_site" | "play_ground", (...given: number[]) => number>} Guest
 */

const BAD_DESCRIPTOR = 8;

/** @type {Map<string, WebAssembly.Module>} */
const compiled = new Map();

export class Engine {
  /** @param {string} build */
  constructor(build) {
    this.build = build;
    this.guest = /** @type {Guest} */ ({});
    this.json = new Jansson(() => this.guest);
    /** What the module has written to its error stream. */
    this.complaints = "";
    /** @type {Map<number, Site>} */
    this.known = new Map();
  }

  /** @param {string} build @returns {Promise<Engine>} */
  static async start(build) {
    const module = compiled.get(build) || (await WebAssembly.compile(await parcel(`builds/${build}`)));
    compiled.set(build, module);
    const engine = new Engine(build);
    const { exports } = await WebAssembly.instantiate(module, {
      env: { ...engine.json.functions(), ...iconvFunctions(engine.json) },
      wasi_snapshot_preview1: engine.system(),
    });
    engine.guest = /** @type {Guest} */ (/** @type {unknown} */ (exports));
    engine.guest._initialize();
    return engine;
  }

  /**
   * All the system that the module has: a stream to complain on.
   * @returns {Record<string, (...given: number[]) => number>}
   */
  system() {
    const decoder = new TextDecoder();
    return {
      fd_write: (_stream, pieces, count, written) => {
        const { buffer } = this.guest.memory,
          words = new Uint32Array(buffer, pieces, 2 * count);
        let total = 0;
        for (let i = 0; i < words.length; i += 2) {
          this.complaints += decoder.decode(new Uint8Array(buffer, words[i], words[i + 1]), { stream: true });
          total += words[i + 1];
        }
        new DataView(buffer).setUint32(written, total, true);
        return 0;
      },
      fd_close: () => BAD_DESCRIPTOR,
      fd_read: () => BAD_DESCRIPTOR,
      fd_seek: () => BAD_DESCRIPTOR,
      proc_exit: () => this.fail(),
    };
  }

  /** @returns {never} */
  fail() {
    throw new Error(this.complaints.trim());
  }

  /** @param {string} name @param {Uint8Array} bytes @returns {Scene} */
  load(name, bytes) {
    if (!this.guest.play_load(this.json.storeText(name), this.json.store(bytes), bytes.length)) this.fail();
    return /** @type {Scene} */ (this.json.document);
  }

  /** @param {number} run @returns {void} */
  open(run) {
    if (!this.guest.play_open(run)) this.fail();
  }

  /** @param {number} number @param {Step} [step] @returns {{result: Result, trace: Int32Array}} */
  play(number, step) {
    const { guest, json } = this;
    const result = /** @type {Result} */ (
      json.ask(() => guest.play_step(number, json.wrap(step))) || this.fail()
    );
    return {
      result,
      trace: new Int32Array(guest.memory.buffer, guest.play_trace(), guest.play_trace_length()).slice(),
    };
  }

  /**
   * Where an event of a trace happened.
   * @param {number} event @returns {Site}
   */
  site(event) {
    const key = event >> 8;
    const site = this.known.get(key) || this.json.ask(() => this.guest.play_site(1 - (key % 2), key >> 1));
    this.known.set(key, /** @type {Site} */ (site));
    return /** @type {Site} */ (site);
  }

  /** @param {string} landblock @param {number} x @param {number} y @returns {number} */
  ground(landblock, x, y) {
    return this.guest.play_ground(Number(landblock), x, y);
  }
}
