// What the program asks of whichever worker it runs in. All of it answers at once or blocks.

import { shipped } from "./release.js";
import { watch } from "./stop-signal.js";

const RETRY_MS = 2000;

/** @typedef {{ fetching: number | "failed" | null } | { panic: string }} Trouble */

/** How far the work at hand has been asked to stop. */
let level = () => 0;

/** @param {import("./stop-signal.js").Signal} signal For the work that begins now. */
export function obey(signal) {
  level = watch(signal);
}

export function stopLevel() {
  return level();
}

/** @param {string} answer */
export function reportProgress(answer) {
  postMessage({ answer, isFinal: false });
}

/** @param {string} panic */
export function reportPanic(panic) {
  postMessage({ panic });
}

/** @param {string} path */
function tryFetching(path) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`../${path}`, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/**
 * A request that blocks tells of no progress, so a file comes in parts.
 * @param {string} name
 */
export function download(name) {
  const { parts, bytes } = shipped[name];
  const file = new Uint8Array(bytes);
  let done = 0;
  for (const path of parts) {
    postMessage({ fetching: done / bytes });
    let part;
    while (!(part = tryFetching(path))) {
      postMessage({ fetching: "failed" });
      // A worker has no way to sleep in the middle of a call.
      for (const due = performance.now() + RETRY_MS; performance.now() < due;);
    }
    file.set(part, done);
    done += part.length;
  }
  postMessage({ fetching: null });
  return file;
}
