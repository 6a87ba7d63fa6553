// The part of jansson that the scene reader and writer call, over JavaScript's own values.
// A `json_t *` points to a header in the module's memory, where jansson's macros read the type.

const [OBJECT, ARRAY, STRING, REAL, TRUE, FALSE, NULL] = [0, 1, 2, 4, 5, 6, 7];
const [INVALID_UTF8, INVALID_SYNTAX] = [5, 8];
const ERROR = { line: 0, column: 4, position: 8, text: 92, code: 251 }; // offsets in a json_error_t
const [ENCODER, DECODER] = [new TextEncoder(), new TextDecoder()];

/** @typedef {{memory: WebAssembly.Memory, malloc(size: number): number, free(at: number): void}} Heap */

/** @param {unknown} value @returns {number} */
function typeOf(value) {
  if (value === null) return NULL;
  if (typeof value === "boolean") return value ? TRUE : FALSE;
  if (typeof value === "object") return Array.isArray(value) ? ARRAY : OBJECT;
  return typeof value === "string" ? STRING : REAL;
}

export class Jansson {
  /** @param {() => Heap} heap the module's, which does not exist until this is linked to it */
  constructor(heap) {
    this.heap = heap;
    /** @type {Map<number, unknown>} */
    this.values = new Map();
    /** @type {number[]} */
    this.allocated = [];
    /** @type {unknown} the last document that was parsed */
    this.document = null;
  }

  /**
   * Copies bytes into the module, with a zero after them.
   * @param {Uint8Array} bytes @returns {number}
   */
  store(bytes) {
    const at = this.heap().malloc(bytes.length + 1);
    if (!at) throw new Error("There is not enough memory for this scene.");
    const room = new Uint8Array(this.heap().memory.buffer, at, bytes.length + 1);
    room.set(bytes);
    room[bytes.length] = 0;
    this.allocated.push(at);
    return at;
  }

  /** @param {string} text @returns {number} */
  storeText(text) {
    return this.store(ENCODER.encode(text));
  }

  /** @param {number} at @returns {string} */
  textAt(at) {
    const bytes = new Uint8Array(this.heap().memory.buffer, at);
    return DECODER.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * A count of references with all bits set is one that jansson leaves alone.
   * @param {unknown} value @returns {number}
   */
  wrap(value) {
    if (value === undefined) return 0;
    const at = this.store(Uint8Array.of(typeOf(value), 0, 0, 0, 255, 255, 255, 255));
    this.values.set(at, value);
    return at;
  }

  /**
   * Calls the module for a value, and frees all that the call wrapped.
   * @template T @param {() => number} call @returns {T | undefined}
   */
  ask(call) {
    const mark = this.allocated.length;
    const answer = /** @type {T | undefined} */ (this.values.get(call()));
    for (const at of this.allocated.splice(mark)) {
      this.values.delete(at);
      this.heap().free(at);
    }
    return answer;
  }

  /** @param {number} at @param {number} size @param {number} error @returns {number} */
  parse(at, size, error) {
    const memory = new DataView(this.heap().memory.buffer);
    const bytes = new Uint8Array(memory.buffer);
    let text = "";
    try {
      text = new TextDecoder("utf-8", { fatal: true }).decode(bytes.subarray(at, at + size));
      this.document = JSON.parse(text);
    } catch (fault) {
      const { message } = /** @type {Error} */ (fault);
      const place = / at position (\d+).*/.exec(message);
      const before = text.slice(0, place ? Number(place[1]) : /end of/.test(message) ? text.length : 0);
      memory.setInt32(error + ERROR.line, before.split("\n").length, true);
      memory.setInt32(error + ERROR.column, before.length - before.lastIndexOf("\n"), true);
      memory.setInt32(error + ERROR.position, ENCODER.encode(before).length, true);
      const room = bytes
        .fill(0, error + ERROR.text, error + ERROR.code)
        .subarray(error + ERROR.text, error + ERROR.code - 1);
      ENCODER.encodeInto(place ? message.slice(0, place.index) : message, room);
      bytes[error + ERROR.code] = fault instanceof SyntaxError ? INVALID_SYNTAX : INVALID_UTF8;
      return 0;
    }
    return this.wrap(this.document);
  }

  /** @returns {Record<string, (...given: number[]) => number | void>} */
  functions() {
    /** @type {(at: number) => unknown[]} */
    const list = (at) =>
      Array.isArray(this.values.get(at)) ? /** @type {unknown[]} */ (this.values.get(at)) : [];
    /** @type {(at: number) => Record<string, unknown>} */
    const object = (at) => (at && typeOf(this.values.get(at)) === OBJECT ? Object(this.values.get(at)) : {});
    /** @type {(at: number, key: string) => number} */
    const member = (at, key) =>
      Object.prototype.hasOwnProperty.call(object(at), key) ? this.wrap(object(at)[key]) : 0;
    /** @type {(at: number) => number} */
    const number = (at) => (typeof this.values.get(at) === "number" ? Number(this.values.get(at)) : 0);
    /**
     * An iterator is the list of the entries still to come, last first.
     * @type {(at: number) => [string, unknown]}
     */
    const entry = (at) => /** @type {[string, unknown]} */ (list(at)[list(at).length - 1]);
    return {
      json_loadb: (at, size, _flags, error) => this.parse(at, size, error),
      json_delete: () => undefined,
      json_object: () => this.wrap({}),
      json_array: () => this.wrap([]),
      json_true: () => this.wrap(true),
      json_false: () => this.wrap(false),
      json_null: () => this.wrap(null),
      json_real: (value) => this.wrap(value),
      json_integer: (value) => this.wrap(Number(value)),
      json_string: (at) => this.wrap(this.textAt(at)),
      json_number_value: number,
      json_string_value: (at) =>
        typeof this.values.get(at) === "string" ? this.storeText(String(this.values.get(at))) : 0,
      json_array_size: (at) => list(at).length,
      json_array_get: (at, index) => this.wrap(list(at)[index]),
      json_array_append_new: (at, item) => void list(at).push(this.values.get(item)),
      json_object_size: (at) => Object.keys(object(at)).length,
      json_object_get: (at, key) => member(at, this.textAt(key)),
      json_object_set_new: (at, key, value) => void (object(at)[this.textAt(key)] = this.values.get(value)),
      json_object_iter: (at) =>
        Object.keys(object(at)).length ? this.wrap(Object.entries(object(at)).reverse()) : 0,
      json_object_iter_next: (_object, at) => (list(at).pop() && list(at).length ? at : 0),
      json_object_iter_key: (at) => this.storeText(entry(at)[0]),
      json_object_iter_value: (at) => this.wrap(entry(at)[1]),
    };
  }
}

/**
 * JSON with a line for each step. Unlike JSON.stringify, it keeps the sign of a zero.
 * @param {unknown} value @param {string} [key] @returns {string}
 */
export function jsonText(value, key) {
  if (Array.isArray(value)) {
    const gap = key === "steps" ? "\n" : "";
    return `[${gap}${value.map((item) => jsonText(item)).join(`,${gap}`)}]`;
  }
  if (value === null || typeof value !== "object")
    return Object.is(value, -0) ? "-0.0" : JSON.stringify(value);
  const members = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${members.map(([name, item]) => `${JSON.stringify(name)}:${jsonText(item, name)}`).join(",")}}`;
}
