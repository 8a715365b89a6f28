// A worker that runs bots. Its first message is the program, and each later one a request.

import { initSync, Thinker } from "./parlor.js";
import { obey } from "./system.js";

/** @type {Thinker | undefined} */
let thinker;

addEventListener("message", ({ data }) => {
  if (thinker) {
    obey(data.signal);
    postMessage({ answer: thinker.serve(data.request), isFinal: true });
  } else {
    initSync({ module: data });
    thinker = new Thinker();
  }
});
