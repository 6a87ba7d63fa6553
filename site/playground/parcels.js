// Loads what spec/tools/playground/20-packing.nw has packed.

/** @type {Map<string, Promise<ArrayBuffer>>} */
const asked = new Map();
/** @type {Map<string, string>} */
const delivered = new Map();
window.deliverParcel = (name, text) => void delivered.set(name, text);

/** @param {string} name @returns {Promise<ArrayBuffer>} */
async function load(name) {
  await new Promise((resolve) => {
    document.head.append(
      Object.assign(document.createElement("script"), {
        src: `${name}.js`,
        onload: resolve,
        onerror: resolve,
      }),
    );
  });
  const text = delivered.get(name);
  if (!text) {
    asked.delete(name);
    throw new Error(`playground/${name}.js could not be loaded.`);
  }
  const letters = atob(text),
    packed = new Uint8Array(letters.length);
  for (let i = 0; i < packed.length; i++) packed[i] = letters.charCodeAt(i);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} name @returns {Promise<ArrayBuffer>} */
export function parcel(name) {
  const bytes = asked.get(name) || load(name);
  asked.set(name, bytes);
  return bytes;
}

/** @template T @param {string} name @returns {Promise<T>} */
export async function jsonParcel(name) {
  return JSON.parse(new TextDecoder().decode(await parcel(name.replace(/\.json$/, ""))));
}
