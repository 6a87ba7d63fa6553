// The scene reader's use of iconv, by the browser's decoders: wasi-libc's own fails beyond ASCII.

/** @param {string} encoding @param {Uint8Array} bytes @returns {string} */
function decode(encoding, bytes) {
  if (!encoding.startsWith("UTF-32")) return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: Math.ceil(bytes.length / 4) }, (_, i) =>
    String.fromCodePoint(words.getUint32(4 * i, encoding.endsWith("LE"))),
  ).join("");
}

/**
 * A converter is the address of its encoding's name. It converts a whole text at once, to UTF-8.
 * @param {import("./jansson.js").Jansson} json for the module's memory
 * @returns {Record<string, (...given: number[]) => number>}
 */
export function iconvFunctions(json) {
  return {
    page_iconv_open: (_to, from) => from,
    page_iconv_close: () => 0,
    page_iconv: (from, input, unread, output, room) => {
      const memory = new DataView(json.heap().memory.buffer);
      const [source, size, target, most] = [input, unread, output, room].map((at) =>
        memory.getUint32(at, true),
      );
      try {
        const text = decode(json.textAt(from), new Uint8Array(memory.buffer, source, size));
        const { written = 0 } = new TextEncoder().encodeInto(
          text,
          new Uint8Array(memory.buffer, target, most),
        );
        memory.setUint32(output, target + written, true);
        return 0;
      } catch (damaged) {
        return -1;
      }
    },
  };
}
