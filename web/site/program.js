// Fetches the program and its font, which is all that the menu waits for.

import { early } from "./release.js";
import startUnpacker, { unpack } from "./unpack.js";

/** @param {string} site @param {HTMLProgressElement} progress */
export async function fetchProgram(site, progress) {
  // As bytes, since a plain host may not know WebAssembly's media type.
  const small = fetch(new URL("unpack_bg.wasm", import.meta.url)).then((response) => response.arrayBuffer());
  const unpacker = startUnpacker({ module_or_path: small });
  let done = 0;
  progress.max = early.program.bytes + early.font.bytes;

  /** @param {import("./release.js").Download} download */
  async function fetchWhole({ parts: [path] }) {
    const response = await fetch(new URL(path, site));
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        progress.value = done += chunk.length;
        stream.enqueue(chunk);
      },
    });
    const [packed] = await Promise.all([new Response(response.body.pipeThrough(counter)).arrayBuffer(), unpacker]);
    const bytes = unpack(new Uint8Array(packed));
    if (!bytes) throw new Error(`${response.url} is damaged`);
    return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
  }

  const [code, font] = await Promise.all([fetchWhole(early.program), fetchWhole(early.font)]);
  return { program: await WebAssembly.compile(code), font };
}
